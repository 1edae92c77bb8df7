import { ArrayIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";

export type PixelArray = Int8Array | Uint8Array | Int16Array | Int32Array;

/**
 * Finds pixels in a game's array. The offset and the scan length count pixels. Those smaller than a byte fill it from
 * its highest bit, or in a vertical grid make a column from its lowest.
 */
export class PixelGrid {
  private readonly mask: number;

  constructor(
    private readonly array: PixelArray,
    private readonly bits: number,
    private readonly offset: number,
    private readonly scanLength: number,
    private readonly isVertical = false,
  ) {
    this.mask = bits === 32 ? -1 : (1 << bits) - 1;
  }

  /** Makes sure that the array holds a region of this size. */
  check(width: number, height: number): this {
    if (width === 0 || height === 0) return this;
    for (const y of [0, height - 1]) {
      for (const x of [0, width - 1]) {
        const index = this.indexOf(x, y);
        if (index >= 0 && index < this.array.length) continue;
        throw new ArrayIndexOutOfBoundsException(`the pixels reach index ${index} of an array of ${this.array.length}`);
      }
    }
    return this;
  }

  get(x: number, y: number): number {
    return (this.array[this.indexOf(x, y)] >> this.shiftOf(x, y)) & this.mask;
  }

  set(x: number, y: number, value: number): void {
    const index = this.indexOf(x, y);
    const shift = this.shiftOf(x, y);
    this.array[index] = (this.array[index] & ~(this.mask << shift)) | (value << shift);
  }

  private indexOf(x: number, y: number): number {
    const { offset, scanLength, bits } = this;
    if (this.isVertical) return Math.floor(this.rowOf(y) / 8) * scanLength + (offset % scanLength) + x;
    const pixel = offset + y * scanLength + x;
    return bits < 8 ? Math.floor((pixel * bits) / 8) : pixel;
  }

  private shiftOf(x: number, y: number): number {
    const { offset, scanLength, bits } = this;
    if (bits >= 8) return 0;
    return this.isVertical ? this.rowOf(y) & 7 : 8 - bits - (((offset + y * scanLength + x) * bits) & 7);
  }

  private rowOf(y: number): number {
    return Math.trunc(this.offset / this.scanLength) + y;
  }
}
