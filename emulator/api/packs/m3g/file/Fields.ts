import { utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { IOException } from "../../../cldc/io/exceptions.ts";

/** Reads the data types of an M3G file. Whatever the format forbids is an `IOException`. */
export class Fields {
  private readonly view: DataView;
  private at = 0;

  constructor(private readonly data: Uint8Array) {
    this.view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  }

  get left(): number {
    return this.data.length - this.at;
  }

  /** Comes before anything is made to hold what is to be read. */
  need(bytes: number): void {
    if (bytes < 0 || bytes > this.left) throw new IOException("it ends too soon");
  }

  bytes(count: number): Uint8Array {
    return this.data.subarray(this.pass(count), this.at);
  }

  byte(): number {
    return this.data[this.pass(1)];
  }

  /** Unsigned, of 1, 2 or 4 bytes. */
  whole(size = 4): number {
    return size === 1 ? this.byte() : size === 2 ? this.view.getUint16(this.pass(2), true) : this.int() >>> 0;
  }

  int(): number {
    return this.view.getInt32(this.pass(4), true);
  }

  /** The format forbids -0 and denormals too, but exporters wrote them. */
  float(): number {
    const value = this.view.getFloat32(this.pass(4), true);
    if (!Number.isFinite(value)) throw new IOException(`it holds the number ${value}`);
    return value;
  }

  floats(count: number): number[] {
    return this.list(4, () => this.float(), count);
  }

  boolean(): boolean {
    const value = this.byte();
    if (value > 1) throw new IOException(`${value} is no boolean`);
    return value === 1;
  }

  rgb(): number {
    return (this.byte() << 16) | (this.byte() << 8) | this.byte();
  }

  rgba(): number {
    return this.rgb() | (this.byte() << 24);
  }

  text(): string {
    const length = this.data.indexOf(0, this.at) - this.at;
    this.need(length);
    return utf8toStringLoose(this.bytes(length + 1).subarray(0, length));
  }

  /** Each element takes at least `size` bytes. Without a count, one is read first. */
  list<Element>(size: number, read: () => Element, count = this.whole()): Element[] {
    this.need(size * count);
    return Array.from({ length: count }, read);
  }

  private pass(bytes: number): number {
    this.need(bytes);
    this.at += bytes;
    return this.at - bytes;
  }
}
