import { Inflate } from "fflate";
import { BadInput } from "../../../kernel/BadInput.ts";
import { concatenate } from "../../../kernel/bytes.ts";
import { bytesIn, type Found, nameOf } from "../Found.ts";
import { MOST_FILES, TOO_MANY_FILES } from "./limits.ts";
import { decodeZipName } from "./zipNames.ts";

// A collection can be gigabytes, so unlike a JAR it is never in memory whole: only its index, and one file at a time.

const END = { signature: 0x06054b50, size: 22 };
const END_64_LOCATOR = { signature: 0x07064b50, size: 20 };
const END_64_SIZE = 56;
const INDEX_ENTRY = { signature: 0x02014b50, size: 46 };
const FILE_HEADER = { signature: 0x04034b50, size: 30 };
const USUAL_HEADER_BYTES = 1024;
const LONGEST_COMMENT = 0xffff;
const MOST_INDEX_BYTES = 32 * 2 ** 20;
const EXTRA = { wideNumbers: 0x0001, unicodePath: 0x7075 };
/** Stands for a number that is among the wide ones. */
const TOO_WIDE = 0xffffffff;
const ENCRYPTED = 1;
const [STORED, DEFLATED] = [0, 8];
/** A piece can unpack to a thousand times its size, which is how far past its stated size a bomb gets. */
const PIECE_BYTES = 16_384;
const DAMAGED = "is cut off or damaged; download or copy it again";

interface Entry {
  readonly path: string;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly size: number;
  readonly packedSize: number;
  readonly header: number;
}

/** The files of a ZIP archive, each under the archive's own `path`. None unpacks to more than its `size`. */
export async function listZip(zip: Blob, path: string): Promise<Found[]> {
  const entries = await readIndex(zip, path).catch((error) => {
    throw error instanceof RangeError ? refusal(path, DAMAGED) : error;
  });
  return entries
    .filter((entry) => !entry.path.endsWith("/"))
    .map((entry) => {
      const inner = `${path}/${entry.path.replace(/^(\.?\/)+/, "")}`;
      return { path: inner, size: entry.size, open: () => unpack(zip, entry, inner) };
    });
}

const refusal = (path: string, reason: string) => new BadInput(`${nameOf(path)} ${reason}`);
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const u16 = (view: DataView, at: number) => view.getUint16(at, true);
const u32 = (view: DataView, at: number) => view.getUint32(at, true);
const u64 = (view: DataView, at: number) => Number(view.getBigUint64(at, true));
const read = (zip: Blob, path: string, start: number, size: number) => bytesIn(zip.slice(start, start + size), path);

async function findIndex(zip: Blob, path: string): Promise<{ start: number; size: number }> {
  const tail = viewOf(await bytesIn(zip.slice(-(END_64_LOCATOR.size + END.size + LONGEST_COMMENT)), path));
  let end = tail.byteLength - END.size;
  while (end >= 0 && u32(tail, end) !== END.signature) end--;
  if (end < 0) throw refusal(path, (await zip.slice(0, 2).text()) === "PK" ? DAMAGED : "is not a ZIP archive");
  const locator = end - END_64_LOCATOR.size;
  if (locator < 0 || u32(tail, locator) !== END_64_LOCATOR.signature)
    return { start: u32(tail, end + 16), size: u32(tail, end + 12) };
  const wideEnd = viewOf(await read(zip, path, u64(tail, locator + 8), END_64_SIZE));
  return { start: u64(wideEnd, 48), size: u64(wideEnd, 40) };
}

async function readIndex(zip: Blob, path: string): Promise<Entry[]> {
  const { start, size } = await findIndex(zip, path);
  if (start + size > zip.size) throw refusal(path, DAMAGED);
  if (size > MOST_INDEX_BYTES) throw refusal(path, `holds ${TOO_MANY_FILES}`);
  const bytes = await read(zip, path, start, size);
  const index = viewOf(bytes);
  const entries: Entry[] = [];
  for (let at = 0; at < size; ) {
    if (u32(index, at) !== INDEX_ENTRY.signature) throw refusal(path, DAMAGED);
    if (entries.length === MOST_FILES) throw refusal(path, `holds ${TOO_MANY_FILES}`);
    const nameEnd = at + INDEX_ENTRY.size + u16(index, at + 28);
    const extrasEnd = nameEnd + u16(index, at + 30);
    const extras = extrasIn(bytes.subarray(nameEnd, extrasEnd));
    const wide = viewOf(extras.get(EXTRA.wideNumbers) ?? new Uint8Array());
    let widened = 0;
    const numberAt = (field: number) => (u32(index, field) === TOO_WIDE ? u64(wide, 8 * widened++) : u32(index, field));
    const name = extras.get(EXTRA.unicodePath)?.subarray(5) ?? bytes.subarray(at + INDEX_ENTRY.size, nameEnd);
    entries.push({
      path: decodeZipName(name),
      isEncrypted: (u16(index, at + 8) & ENCRYPTED) !== 0,
      method: u16(index, at + 10),
      // In the order of the wide numbers.
      size: numberAt(at + 24),
      packedSize: numberAt(at + 20),
      header: numberAt(at + 42),
    });
    at = extrasEnd + u16(index, at + 32);
  }
  // Entries that share their bytes could otherwise keep the reader busy without unpacking to anything.
  if (entries.reduce((sum, { packedSize }) => sum + packedSize, 0) > zip.size) throw refusal(path, DAMAGED);
  return entries;
}

function extrasIn(bytes: Uint8Array): Map<number, Uint8Array> {
  const view = viewOf(bytes);
  const extras = new Map<number, Uint8Array>();
  for (let at = 0; at + 4 <= bytes.length; at += 4 + u16(view, at + 2))
    extras.set(u16(view, at), bytes.subarray(at + 4, at + 4 + u16(view, at + 2)));
  return extras;
}

async function unpack(zip: Blob, entry: Entry, path: string): Promise<Uint8Array> {
  if (entry.isEncrypted) throw refusal(path, "is locked with a password; unpack the archive first");
  if (entry.method !== STORED && entry.method !== DEFLATED)
    throw refusal(path, "is compressed in an unusual way; unpack the archive first");
  const { header, packedSize, size } = entry;
  if (packedSize > 2 * size + USUAL_HEADER_BYTES) throw refusal(path, DAMAGED);
  // Each read is a call to another process, so the header and the file are read as one.
  let bytes = await read(zip, path, header, USUAL_HEADER_BYTES + packedSize);
  const view = viewOf(bytes);
  if (bytes.length < FILE_HEADER.size || u32(view, 0) !== FILE_HEADER.signature) throw refusal(path, DAMAGED);
  const start = FILE_HEADER.size + u16(view, 26) + u16(view, 28);
  if (start > USUAL_HEADER_BYTES) bytes = await read(zip, path, header, start + packedSize);
  const packed = bytes.subarray(start, start + packedSize);
  const file = entry.method === STORED ? packed.slice() : inflate(packed, size);
  if (file?.length !== size) throw refusal(path, DAMAGED);
  return file;
}

/** Undefined if it is damaged, or grows past `size`. */
function inflate(packed: Uint8Array, size: number): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let unpacked = 0;
  const stream = new Inflate((piece) => {
    unpacked += piece.length;
    pieces.push(piece);
  });
  try {
    for (let at = 0; at < packed.length && unpacked <= size; at += PIECE_BYTES)
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  } catch {
    return undefined;
  }
  return unpacked > size ? undefined : concatenate(pieces);
}
