import { ArrayIndexOutOfBoundsException, IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";

/** Java's int[]. */
export type IntArray = Int32Array | number[];

/** Sprite's eight TRANS_ constants are the numbers 0 to 7, and their bits are those of the rasteriser's transforms. */
export function checkTransform(transform: number): number {
  if (transform < 0 || transform > 7) throw new IllegalArgumentException(`${transform} is not a transform`);
  return transform;
}

export function checkRegion(
  bounds: { readonly width: number; readonly height: number },
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  if (x >= 0 && y >= 0 && x + width <= bounds.width && y + height <= bounds.height) return;
  throw new IllegalArgumentException(
    `the ${width}×${height} region at (${x}, ${y}) is not inside the ${bounds.width}×${bounds.height} image`,
  );
}

/** Checks that every row of a region with at least one pixel lies within the array. */
export function checkRows(array: IntArray, offset: number, scanLength: number, width: number, height: number): void {
  const lastRow = offset + (height - 1) * scanLength;
  const least = Math.min(offset, lastRow);
  const most = Math.max(offset, lastRow) + width - 1;
  if (least >= 0 && most < array.length) return;
  throw new ArrayIndexOutOfBoundsException(`the rows span indices ${least} to ${most} of an array of ${array.length}`);
}
