type MoveListener = (from: Int32Array, to: Int32Array) => void;

let hearMove: MoveListener | undefined;

/** For whoever remembers something about a surface by its array. */
export function onMove(listener: MoveListener): void {
  hearMove = listener;
}

/** A rectangle of pixels, row by row, each 0xAARRGGBB. */
export class Surface {
  /** Set where pixels may stay less than opaque after they are drawn on, which only the makers' APIs allow. */
  declare keepsAlpha?: boolean;
  #address = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    /** Drawing on any surface, or decoding one, may move them all. So read this field afresh after either. */
    public pixels: Int32Array = new Int32Array(width * height),
  ) {}

  /** Where the pixels are in the arena, or 0 while they are in an array of their own. */
  get address(): number {
    return this.#address;
  }

  /** Only the arena moves a surface. */
  moveTo(address: number, pixels: Int32Array): void {
    hearMove?.(this.pixels, pixels);
    this.#address = address;
    this.pixels = pixels;
  }
}

/** The most pixels that one image may have: 2048 × 2048, which is 16 MB and more than any handset's whole heap. */
export const MAX_PIXELS = 2 ** 22;
