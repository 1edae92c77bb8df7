import { ImageFormatError } from "./ImageFormatError.ts";

/** Reads an image file in order, and never past its end. */
export class ByteReader {
  constructor(
    private readonly format: string,
    private readonly bytes: Uint8Array,
    public at: number,
  ) {}

  take(count: number): Uint8Array {
    this.skip(count);
    return this.bytes.subarray(this.at - count, this.at);
  }

  skip(count: number): void {
    this.at += count;
    if (this.at > this.bytes.length) throw new ImageFormatError(`the ${this.format} is cut short`);
  }

  /** An unsigned little-endian number of `size` bytes. */
  number(size = 1): number {
    this.skip(size);
    let value = 0;
    for (let back = 1; back <= size; back++) value = value * 256 + this.bytes[this.at - back];
    return value;
  }
}
