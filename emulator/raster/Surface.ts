/** A rectangle of pixels, row by row, each 0xAARRGGBB. */
export class Surface {
  /** Set where pixels may stay less than opaque after they are drawn on, which only the makers' APIs allow. */
  declare keepsAlpha?: boolean;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly pixels: Int32Array = new Int32Array(width * height),
  ) {}
}

/** The most pixels that one image may have: 2048 × 2048, which is 16 MB and more than any handset's whole heap. */
export const MAX_PIXELS = 2 ** 22;
