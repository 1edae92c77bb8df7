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
const [STORED, DEFLATED] = [0, 8];
/** A piece can unpack to a thousand times its size, which is how far past the limit a bomb gets. */
const PIECE_BYTES = 8192;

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
    for (const entry of this.readIndex()) {
      const { path } = entry;
      if (path !== "" && !path.endsWith("/") && !files.has(path)) files.set(path, this.read(entry));
    }
    return files;
  }

  private readIndex(): Entry[] {
    const end = this.findEnd();
    if (this.u16(end + 10) > MAX_ENTRIES) throw this.refuse(`holds more than the limit of ${MAX_ENTRIES} files`);
    const start = end - this.u32(end + 12);
    // Bytes put in front of an archive move everything in it by as much.
    const shift = start - this.u32(end + 16);
    const entries: Entry[] = [];
    for (let at = start; at < end; ) {
      if (!this.has(INDEX_ENTRY, at)) throw this.refuse("is damaged: its list of files cannot be read");
      if (entries.length === MAX_ENTRIES) throw this.refuse(`holds more than the limit of ${MAX_ENTRIES} files`);
      const nameEnd = at + INDEX_ENTRY.size + this.u16(at + 28);
      const name = utf8toStringLoose(this.bytes.subarray(at + INDEX_ENTRY.size, nameEnd));
      entries.push({
        path: name.replaceAll("\\", "/").replace(/^(\.?\/)+/, ""),
        isEncrypted: (this.u16(at + 8) & 1) === 1,
        method: this.u16(at + 10),
        packedSize: this.u32(at + 20),
        header: this.u32(at + 42) + shift,
      });
      at = nameEnd + this.u16(at + 30) + this.u16(at + 32);
    }
    return entries;
  }

  private findEnd(): number {
    const last = this.bytes.length - END.size;
    for (let at = last; at >= 0; at--) {
      // An archive stored inside a cut-off one has an end too, but the outer one's next header soon follows it.
      const isInner = (end: number) => [0, 16].some((gap) => this.has(FILE_HEADER, end + END.size + gap));
      if (this.has(END, at) && !isInner(at)) return at;
    }
    const start = utf8toStringLoose(this.bytes.subarray(0, 512)).trim();
    if (this.bytes.length === 0) throw this.refuse("is empty");
    if (start.startsWith("PK")) throw this.refuse("is cut off before its end; download or copy it again");
    if (start.startsWith("<")) throw this.refuse("is a web page, not a JAR; download the game itself");
    if (/^MIDlet-/m.test(start)) throw this.refuse("is a JAD descriptor, not a JAR");
    throw this.refuse("is not a JAR: it is not a ZIP archive");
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
    // Most files are small, and setting up a stream would take longer than unpacking them.
    if (data.length > 0 && data.length <= PIECE_BYTES) return this.count(inflateSync(data));
    const pieces: Uint8Array[] = [];
    const stream = new Inflate((piece) => pieces.push(this.count(piece)));
    for (let at = 0; at < data.length; at += PIECE_BYTES) {
      stream.push(data.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= data.length);
    }
    return concatenate(pieces);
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
