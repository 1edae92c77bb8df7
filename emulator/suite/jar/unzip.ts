import { utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { Inflate, inflateSync } from "fflate";
import { BadInput } from "../../kernel/BadInput.ts";
import { concatenate } from "../../kernel/bytes.ts";

// The index is read here, since a library trusts the offsets and sizes in it, which phones did not.

export const MAX_JAR_BYTES = 32 * 2 ** 20;
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;
const MAX_ENTRIES = 20_000;

const END = { signature: 0x06054b50, size: 22 };
const INDEX_ENTRY = { signature: 0x02014b50, size: 46 };
const FILE_HEADER = { signature: 0x04034b50, size: 30 };
const SIZES = { signature: 0x08074b50, size: 16 };
/** The same record, from a tool that leaves its signature out. */
const BARE_SIZES = 12;
const [ENCRYPTED, SIZES_FOLLOW] = [1, 8];
const CUT_OFF = "is cut off before its end; download or copy it again";
const [STORED, DEFLATED] = [0, 8];
/** A piece can unpack to a thousand times its size, which is how far past the limit a bomb gets. */
const PIECE_BYTES = 8192;
/** Most files unpack to less. */
const SCRATCH_BYTES = 2 ** 18;

interface Entry {
  readonly path: string;
  readonly method: number;
  readonly isEncrypted: boolean;
  readonly header: number;
  readonly packedSize: number;
}

/** The files of a ZIP archive, by path. `fileName` names it in an error. */
export function unzip(bytes: Uint8Array, fileName: string): Map<string, Uint8Array> {
  checkJarSize(bytes.length, fileName);
  return new Archive(bytes, fileName).unpack();
}

export function checkJarSize(size: number, fileName: string): void {
  if (size > MAX_JAR_BYTES) throw new BadInput(`${fileName} is larger than the limit of ${MAX_JAR_BYTES >> 20} MB`);
}

class Archive {
  private readonly view: DataView;
  private readonly scratch = new Uint8Array(SCRATCH_BYTES);
  private packed = 0;
  private unpacked = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly fileName: string,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  unpack(): Map<string, Uint8Array> {
    const files = new Map<string, Uint8Array>();
    for (const entry of this.readIndex() ?? this.walkFiles()) {
      const { path } = entry;
      if (path !== "" && !path.endsWith("/") && !files.has(path)) files.set(path, this.read(entry));
    }
    return files;
  }

  /** Undefined if the index is missing or damaged. */
  private readIndex(): Entry[] | undefined {
    const end = this.findEnd();
    if (end === undefined) return undefined;
    this.checkCount(this.u16(end + 10));
    const start = end - this.u32(end + 12);
    // Bytes put in front of an archive move everything in it by as much.
    const shift = start - this.u32(end + 16);
    // Unless they are an archive themselves, which has lost its own index, and this one is stored inside it.
    if (shift !== 0 && this.has(FILE_HEADER, 0)) return undefined;
    const entries: Entry[] = [];
    for (let at = start; at < end; ) {
      if (!this.has(INDEX_ENTRY, at)) return undefined;
      const nameEnd = at + INDEX_ENTRY.size + this.u16(at + 28);
      entries.push({
        path: this.pathAt(at + INDEX_ENTRY.size, nameEnd),
        isEncrypted: (this.u16(at + 8) & ENCRYPTED) !== 0,
        method: this.u16(at + 10),
        packedSize: this.u32(at + 20),
        header: this.u32(at + 42) + shift,
      });
      this.checkCount(entries.length);
      at = nameEnd + this.u16(at + 30) + this.u16(at + 32);
    }
    return entries;
  }

  private findEnd(): number | undefined {
    for (let at = this.bytes.length - END.size; at >= 0; at--) if (this.has(END, at)) return at;
    return undefined;
  }

  /** Each file also has a header of its own, so an archive that has lost only its index can be read from the front. */
  private walkFiles(): Entry[] {
    const entries: Entry[] = [];
    let at = this.bytes.findIndex((_, index) => this.has(FILE_HEADER, index));
    if (at < 0) throw this.refuse(this.whyNoArchive());
    while (this.has(FILE_HEADER, at)) {
      const flags = this.u16(at + 6);
      const nameEnd = at + FILE_HEADER.size + this.u16(at + 26);
      const start = nameEnd + this.u16(at + 28);
      const [packedSize, trailer] = flags & SIZES_FOLLOW ? this.findSizes(start) : [this.u32(at + 18), 0];
      const path = this.pathAt(at + FILE_HEADER.size, nameEnd);
      entries.push({ path, isEncrypted: (flags & ENCRYPTED) !== 0, method: this.u16(at + 8), packedSize, header: at });
      this.checkCount(entries.length);
      at = start + packedSize + trailer;
    }
    // Whatever follows the last whole file must be the start of the index, or files are missing.
    const isAtIndex = this.bytes
      .subarray(at, at + 4)
      .every((byte, n) => byte === ((INDEX_ENTRY.signature >> (8 * n)) & 0xff));
    if (at > this.bytes.length || !isAtIndex) throw this.refuse(CUT_OFF);
    return entries;
  }

  /** Java's own tool writes a file's sizes after it. Returns the file's length, and that of the record that gives it. */
  private findSizes(start: number): [packedSize: number, trailer: number] {
    for (let at = start; at + BARE_SIZES <= this.bytes.length; at++) {
      if (this.has(SIZES, at) && this.u32(at + 8) === at - start) return [at - start, SIZES.size];
      const next = at + BARE_SIZES;
      const endsFile = () => next === this.bytes.length || this.has(FILE_HEADER, next) || this.has(INDEX_ENTRY, next);
      if (this.u32(at + 4) === at - start && endsFile()) return [at - start, BARE_SIZES];
    }
    throw this.refuse(CUT_OFF);
  }

  private whyNoArchive(): string {
    const start = utf8toStringLoose(this.bytes.subarray(0, 512)).trim();
    if (this.bytes.length === 0) return "is empty";
    if (start.startsWith("PK")) return CUT_OFF;
    if (start.startsWith("<")) return "is a web page, not a JAR; download the game itself";
    return /^MIDlet-/m.test(start) ? "is a JAD descriptor, not a JAR" : "is not a JAR: it is not a ZIP archive";
  }

  private pathAt(start: number, end: number): string {
    return utf8toStringLoose(this.bytes.subarray(start, end))
      .replaceAll("\\", "/")
      .replace(/^(\.?\/)+/, "");
  }

  private checkCount(files: number): void {
    if (files > MAX_ENTRIES) throw this.refuse(`holds more than the limit of ${MAX_ENTRIES} files`);
  }

  private read({ path, method, isEncrypted, header, packedSize }: Entry): Uint8Array {
    const damaged = () => this.refuse(`is damaged: ${JSON.stringify(path.slice(0, 80))} in it cannot be unpacked`);
    if (isEncrypted) throw this.refuse("is locked with a password");
    if (method !== STORED && method !== DEFLATED) throw this.refuse("is compressed in a way that no phone reads");
    if (!this.has(FILE_HEADER, header)) throw damaged();
    const start = header + FILE_HEADER.size + this.u16(header + 26) + this.u16(header + 28);
    const data = this.bytes.subarray(start, start + packedSize);
    // Entries that share their bytes could otherwise keep the reader busy without unpacking to anything.
    this.packed += data.length;
    if (data.length < packedSize || this.packed > 2 * this.bytes.length) throw damaged();
    try {
      return method === STORED ? new Uint8Array(this.count(data)) : this.inflate(data);
    } catch (error) {
      throw error instanceof BadInput ? error : damaged();
    }
  }

  private inflate(data: Uint8Array): Uint8Array {
    const small = this.inflateSmall(data);
    if (small) return this.count(small);
    const pieces: Uint8Array[] = [];
    const stream = new Inflate((piece) => pieces.push(this.count(piece)));
    for (let at = 0; at < data.length; at += PIECE_BYTES) {
      stream.push(data.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= data.length);
    }
    return concatenate(pieces);
  }

  /** Left to itself, the library takes over 128 KB for each file. Undefined if this one may not fit the scratch. */
  private inflateSmall(data: Uint8Array): Uint8Array | undefined {
    if (data.length === 0 || data.length > SCRATCH_BYTES / 8) return undefined;
    try {
      const file = inflateSync(data, { out: this.scratch });
      return file.length < SCRATCH_BYTES ? file.slice() : undefined;
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  private count(piece: Uint8Array): Uint8Array {
    this.unpacked += piece.length;
    if (this.unpacked <= MAX_UNPACKED_BYTES) return piece;
    throw this.refuse(`unpacks to more than the limit of ${MAX_UNPACKED_BYTES >> 20} MB`);
  }

  private has({ signature, size }: typeof END, at: number): boolean {
    return at >= 0 && at + size <= this.bytes.length && this.u32(at) === signature;
  }

  private u16(at: number): number {
    return this.view.getUint16(at, true);
  }

  private u32(at: number): number {
    return this.view.getUint32(at, true);
  }

  private refuse(reason: string): BadInput {
    return new BadInput(`${this.fileName} ${reason}`);
  }
}
