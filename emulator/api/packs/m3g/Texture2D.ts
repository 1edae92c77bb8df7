import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { checkArgument, constantIn } from "./arguments.ts";
import type { Image2D } from "./Image2D.ts";
import { MAX_TEXTURE_SIZE } from "./limits.ts";
import { RGB_BITS, withRgb } from "./maths/colors.ts";
import { type Animator, addFields, animator, type Object3D, references } from "./Object3D.ts";
import { Transformable, type TransformableState } from "./Transformable.ts";

export interface Texture2DState extends TransformableState {
  image: Image2D;
  levelFilter: number;
  imageFilter: number;
  wrapS: number;
  wrapT: number;
  blending: number;
  color: number;
}

export class Texture2D extends Transformable {
  static readonly FILTER_BASE_LEVEL = 208;
  static readonly FILTER_LINEAR = 209;
  static readonly FILTER_NEAREST = 210;
  static readonly FUNC_ADD = 224;
  static readonly FUNC_BLEND = 225;
  static readonly FUNC_DECAL = 226;
  static readonly FUNC_MODULATE = 227;
  static readonly FUNC_REPLACE = 228;
  static readonly WRAP_CLAMP = 240;
  static readonly WRAP_REPEAT = 241;

  /** @internal */
  declare readonly [internal]: Texture2DState;

  constructor(image: Image2D) {
    super();
    addFields<Texture2D>(this, {
      image: fitForTexture(image),
      levelFilter: Texture2D.FILTER_BASE_LEVEL,
      imageFilter: Texture2D.FILTER_NEAREST,
      wrapS: Texture2D.WRAP_REPEAT,
      wrapT: Texture2D.WRAP_REPEAT,
      blending: Texture2D.FUNC_MODULATE,
      color: 0,
    });
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    return [this[internal].image];
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.COLOR:
        return (rgb) => {
          state.color = withRgb(0, rgb);
        };
      default:
        return super[animator](property);
    }
  }

  setImage(image: Image2D): void {
    this[internal].image = fitForTexture(image);
  }

  getImage(): Image2D {
    return this[internal].image;
  }

  setFiltering(levelFilter: number, imageFilter: number): void {
    constantIn(levelFilter, Texture2D.FILTER_BASE_LEVEL, Texture2D.FILTER_NEAREST, "level filter");
    constantIn(imageFilter, Texture2D.FILTER_LINEAR, Texture2D.FILTER_NEAREST, "image filter");
    Object.assign(this[internal], { levelFilter, imageFilter });
  }

  getLevelFilter(): number {
    return this[internal].levelFilter;
  }

  getImageFilter(): number {
    return this[internal].imageFilter;
  }

  setWrapping(wrapS: number, wrapT: number): void {
    for (const wrap of [wrapS, wrapT]) constantIn(wrap, Texture2D.WRAP_CLAMP, Texture2D.WRAP_REPEAT, "wrapping mode");
    Object.assign(this[internal], { wrapS, wrapT });
  }

  getWrappingS(): number {
    return this[internal].wrapS;
  }

  getWrappingT(): number {
    return this[internal].wrapT;
  }

  setBlending(blending: number): void {
    this[internal].blending = constantIn(blending, Texture2D.FUNC_ADD, Texture2D.FUNC_REPLACE, "blending function");
  }

  getBlending(): number {
    return this[internal].blending;
  }

  setBlendColor(color: number): void {
    this[internal].color = color & RGB_BITS;
  }

  getBlendColor(): number {
    return this[internal].color;
  }
}

function fitForTexture(image: Image2D): Image2D {
  const { width, height } = notNull(image, "the image")[internal].surface;
  checkArgument(
    [width, height].every((side) => (side & (side - 1)) === 0 && side <= MAX_TEXTURE_SIZE),
    `a texture's sides must be powers of two up to ${MAX_TEXTURE_SIZE}, not ${width}×${height}`,
  );
  return image;
}

declare({
  host: Texture2D,
  java: `class javax.microedition.m3g.Texture2D extends Transformable @api(jsr184)
    new(Image2D)
    void setImage(Image2D)
    Image2D getImage()
    void setFiltering(int, int)
    int getLevelFilter()
    int getImageFilter()
    void setWrapping(int, int)
    int getWrappingS()
    int getWrappingT()
    void setBlending(int)
    int getBlending()
    void setBlendColor(int)
    int getBlendColor()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        image: "Image2D",
        levelFilter: "208..210",
        imageFilter: "209..210",
        wrapS: "240..241",
        wrapT: "240..241",
        blending: "224..228",
        color: "int",
      },
    },
  },
});
