import { concatenate } from "../../../kernel/bytes.ts";
import { internal } from "../../../kernel/internal.ts";
import { once } from "../../../kernel/journal.ts";
import { decodeText } from "../../cldc/io/charsets.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import { fromChars } from "../../cldc/lang/text/text.ts";
import { Connector } from "../../midp/io/Connector.ts";
import type { InputSource } from "./InputSource.ts";

export const MOST_CHARS = 2 ** 22;
const PIECE = 4096;

/** Reading may wait. */
export function readDocument(source: InputSource): string {
  const { characterStream: reader, byteStream, systemId, encoding } = source[internal];
  if (reader) {
    const pieces = piecesOf(Uint16Array, (chars) => reader.read(chars, 0, PIECE));
    return pieces.map((chars) => fromChars(chars)).join("");
  }
  if (!byteStream && systemId === null) throw new IOException("the source has no stream");
  const stream = byteStream ?? once(() => Connector.openInputStream(systemId as string));
  const bytes = concatenate(
    piecesOf(Int8Array, (piece) => stream.read(piece, 0, PIECE)).map((piece) => new Uint8Array(piece)),
  );
  return decodeText(bytes, encoding ?? encodingOf(bytes));
}

function piecesOf<Piece extends Int8Array | Uint16Array>(
  Class: new (length: number) => Piece,
  read: (piece: Piece) => number,
): Piece[] {
  const pieces: Piece[] = [];
  for (let total = 0; total <= MOST_CHARS; ) {
    const piece = once(() => {
      const room = once(() => new Class(PIECE));
      const count = read(room);
      return count > 0 ? (room.slice(0, count) as Piece) : null;
    });
    if (!piece) return pieces;
    pieces.push(piece);
    total += piece.length;
  }
  throw new IOException(`a document may have ${MOST_CHARS} characters`);
}

/** As XML lays down: by a byte-order mark, or else by the declaration. */
function encodingOf(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  if (/^(\xff\xfe|\xfe\xff)/.test(start)) return "UTF-16";
  return /^<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)/.exec(start)?.[1] ?? "UTF-8";
}
