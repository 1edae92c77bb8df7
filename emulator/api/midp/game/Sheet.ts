import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { MAX_PIXELS } from "../../../raster/Surface.ts";
import { asInt } from "../../cldc/arguments.ts";
import type { Image } from "../lcdui/Image.ts";

/** An image cut into equal pieces, numbered from 0 row by row: a Sprite's frames, or a TiledLayer's tiles. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly count: number;
  private readonly columns: number;

  constructor(
    readonly image: Image,
    width: number,
    height: number,
    member: string,
  ) {
    const whole = notNull(image, "the image").surface;
    this.width = width = asInt(width, member);
    this.height = height = asInt(height, member);
    if (width < 1 || height < 1 || whole.width % width !== 0 || whole.height % height !== 0) {
      throw new IllegalArgumentException(
        `an image of ${whole.width}×${whole.height} does not divide into pieces of ${width}×${height}`,
      );
    }
    this.columns = whole.width / width;
    this.count = this.columns * (whole.height / height);
  }

  leftOf(piece: number): number {
    return (piece % this.columns) * this.width;
  }

  topOf(piece: number): number {
    return Math.floor(piece / this.columns) * this.height;
  }

  /** As `LayerState.opaqueBits`, going by steps of (dx, dy). A translucent pixel is not opaque. */
  opaqueBits(piece: number, x: number, y: number, dx: number, dy: number, count: number): number {
    const { pixels, width } = this.image.surface;
    const step = dy * width + dx;
    let at = (this.topOf(piece) + y) * width + this.leftOf(piece) + x;
    let bits = 0;
    for (let bit = 0; bit < count; bit++, at += step) bits |= (((pixels[at] >>> 24) + 1) >> 8) << bit;
    return bits;
  }
}

saveAs("Sheet", Sheet, {
  version: 1,
  fields: { image: "Image", width: `1..${MAX_PIXELS}`, height: `1..${MAX_PIXELS}` },
  derived: ({ image: { surface }, width, height }) => {
    const columns = surface.width / width;
    return { columns, count: columns * (surface.height / height) };
  },
  check: ({ image: { surface }, width, height }) => surface.width % width === 0 && surface.height % height === 0,
});
