import { ClassFormatError } from "../lang/errors.ts";

/** Reads big-endian numbers, and refuses to go past the end. */
export class ByteReader {
  private readonly view: DataView;

  constructor(
    readonly bytes: Uint8Array,
    public position = 0,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  u1(): number {
    return this.view.getUint8(this.skip(1));
  }

  s1(): number {
    return this.view.getInt8(this.skip(1));
  }

  u2(): number {
    return this.view.getUint16(this.skip(2));
  }

  s2(): number {
    return this.view.getInt16(this.skip(2));
  }

  s4(): number {
    return this.view.getInt32(this.skip(4));
  }

  s8(): bigint {
    return this.view.getBigInt64(this.skip(8));
  }

  f4(): number {
    return this.view.getFloat32(this.skip(4));
  }

  f8(): number {
    return this.view.getFloat64(this.skip(8));
  }

  take(length: number): Uint8Array {
    const start = this.skip(length);
    return this.bytes.subarray(start, start + length);
  }

  /** A count in two bytes, and then that many items. */
  list<Item>(readItem: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.u2(); left > 0; left--) items.push(readItem());
    return items;
  }

  /** Returns where the skipped bytes begin. */
  skip(length: number): number {
    const start = this.position;
    if (start < 0 || length < 0 || start + length > this.bytes.length) throw new ClassFormatError("it ends too soon");
    this.position += length;
    return start;
  }
}
