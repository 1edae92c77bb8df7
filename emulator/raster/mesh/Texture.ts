import { Surface } from "../Surface.ts";

/**
 * A picture of any size, laid out for sampling. It is a copy, so make another when the picture changes. It takes no
 * virtual time, since a saved phone makes its textures again.
 *
 * Each level repeats its first column and row after its last, so that four neighbours are two reads even where it wraps.
 * The levels stand one below another, each where simd/sample.ts can work it out.
 */
export class Texture {
  readonly texels: Surface;
  readonly lastLevel: number;

  /** `pixels` are 0xAARRGGBB, row by row. Only a picture whose sides are powers of two gets smaller levels. */
  constructor(
    pixels: Int32Array,
    readonly width: number,
    readonly height: number,
    wantsLevels = false,
  ) {
    if (!(width > 0 && height > 0)) throw new RangeError(`a texture cannot be ${width}×${height}`);
    const canHalve = wantsLevels && (width & (width - 1)) === 0 && (height & (height - 1)) === 0;
    this.lastLevel = canHalve ? 31 - Math.clz32(Math.max(width, height)) : 0;
    this.texels = new Surface(width + 1, canHalve ? this.topOf(this.lastLevel) + 2 : height + 1);
    let level = new Surface(width, height, pixels);
    for (let index = 0; index <= this.lastLevel; index++) {
      if (index > 0) level = halved(level);
      this.lay(level, this.topOf(index));
    }
  }

  private topOf(level: number): number {
    return 2 * this.height - ((2 * this.height) >> level) + 2 * level;
  }

  private lay({ pixels, width, height }: Surface, top: number): void {
    for (let row = 0; row <= height; row++) {
      const from = (row % height) * width;
      const to = (top + row) * this.texels.width;
      this.texels.pixels.set(pixels.subarray(from, from + width), to);
      this.texels.pixels[to + width] = pixels[from];
    }
  }
}

const ALTERNATE = 0x00ff00ff;
const HALVES = 0x00020002;

function halved({ pixels, width, height }: Surface): Surface {
  const half = new Surface(Math.max(1, width >> 1), Math.max(1, height >> 1));
  const across = width > 1 ? 1 : 0;
  const down = height > 1 ? width : 0;
  const mean = (at: number, shift: number) => {
    const channels = (offset: number) => (pixels[at + offset] >> shift) & ALTERNATE;
    const sum = channels(0) + channels(across) + channels(down) + channels(down + across);
    return (((sum + HALVES) >> 2) & ALTERNATE) << shift;
  };
  for (let y = 0; y < half.height; y++) {
    for (let x = 0; x < half.width; x++) {
      const at = 2 * (y * down + x * across);
      half.pixels[y * half.width + x] = mean(at, 0) | mean(at, 8);
    }
  }
  return half;
}
