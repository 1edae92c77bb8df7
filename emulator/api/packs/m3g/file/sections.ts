import { Unzlib } from "fflate";
import { concatenate } from "../../../../kernel/bytes.ts";
import { charge } from "../../../../kernel/work.ts";
import { IOException } from "../../../cldc/io/exceptions.ts";
import type { Budget } from "./Budget.ts";
import { Fields } from "./Fields.ts";

const IDENTIFIER = [0xab, 0x4a, 0x53, 0x52, 0x31, 0x38, 0x34, 0xbb, 0x0d, 0x0a, 0x1a, 0x0a];
/** A section's scheme and two lengths come before its objects, and its checksum after. */
const HEAD_BYTES = 9;
const CHECKSUM_BYTES = 4;
/** Inflating stops between two such pieces, once the section has outgrown its stated length. */
const PIECE_BYTES = 4096;

/** One object, not yet read. */
export interface Chunk {
  readonly type: number;
  readonly data: Uint8Array;
}

export const isM3gFile = (bytes: Uint8Array) => IDENTIFIER.every((byte, at) => bytes[at] === byte);

/** The objects that follow the header. Bytes past the length that the header gives are not the file's. */
export function chunksIn(bytes: Uint8Array, budget: Budget): Chunk[] {
  const file = new Fields(bytes);
  file.bytes(IDENTIFIER.length);
  const [header, ...chunks] = readSection(file, budget);
  if (header?.type !== 0) throw new IOException("it has no header");
  const fields = new Fields(header.data);
  const [major, minor] = fields.bytes(2);
  if (major !== 1 || minor !== 0) throw new IOException(`it is in version ${major}.${minor} of the format, not 1.0`);
  fields.boolean();
  const size = fields.whole();
  // Some exporters overstate the size by a few bytes, too few to be a section.
  while (size - (bytes.length - file.left) >= HEAD_BYTES + CHECKSUM_BYTES)
    for (const chunk of readSection(file, budget)) chunks.push(chunk);
  if (chunks.length === 0) throw new IOException("it has no objects");
  return chunks;
}

function readSection(file: Fields, budget: Budget): Chunk[] {
  const head = file.bytes(HEAD_BYTES);
  const fields = new Fields(head);
  const [scheme, total, length] = [fields.byte(), fields.whole(), fields.whole()];
  const stored = file.bytes(total - HEAD_BYTES - CHECKSUM_BYTES);
  if (scheme > 1) throw new IOException(`${scheme} is no scheme of compression`);
  budget.spend("bytes, packed and unpacked", total + scheme * length);
  if (file.whole() !== adler32(stored, adler32(head))) throw new IOException("a section's checksum is wrong");
  if (length === 0) return [];
  charge("byte", total + length);
  const objects = new Fields(scheme === 1 ? inflated(stored, length) : stored);
  if (objects.left !== length) throw new IOException("a section is not of its stated length");
  const chunks: Chunk[] = [];
  while (objects.left > 0) {
    budget.spend("objects", 1);
    chunks.push({ type: objects.byte(), data: objects.bytes(objects.whole()) });
  }
  return chunks;
}

function inflated(stored: Uint8Array, length: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let made = 0;
  const stream = new Unzlib((piece) => {
    pieces.push(piece);
    made += piece.length;
  });
  try {
    for (let at = 0; at < stored.length && made <= length; at += PIECE_BYTES) {
      stream.push(stored.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= stored.length);
    }
  } catch {
    throw new IOException("a section cannot be decompressed");
  }
  return concatenate(pieces);
}

export function adler32(bytes: Uint8Array, before = 1): number {
  let [low, high] = [before & 0xffff, before >>> 16];
  for (let at = 0; at < bytes.length; at++) {
    low = (low + bytes[at]) % 65521;
    high = (high + low) % 65521;
  }
  return ((high << 16) | low) >>> 0;
}
