import type { Pen } from "../../../raster/Pen.ts";

/** A colour that is not opaque. A shape is drawn with the pen that `open` gives, and `close` blends it in. */
export interface Wash {
  open(pen: Pen): Pen;
  /** The box, if one is given, holds the whole shape. */
  close(pen: Pen, x?: number, y?: number, width?: number, height?: number): void;
}

export const isWash = (value: object): boolean => "open" in value && "close" in value;
