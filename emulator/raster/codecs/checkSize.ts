import { MAX_PIXELS } from "../Surface.ts";
import { ImageFormatError } from "./ImageFormatError.ts";

/** Refuses the size that a header claims, before anything is allocated for it. */
export function checkSize(format: string, width: number, height: number): void {
  if (width <= 0 || height <= 0) throw new ImageFormatError(`the ${format} is empty (${width}×${height})`);
  if (width * height > MAX_PIXELS) {
    throw new ImageFormatError(`the ${format} is ${width}×${height}, and the limit is ${MAX_PIXELS} pixels`);
  }
}
