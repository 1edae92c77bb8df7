import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { Int } from "../../cldc/Int.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { checkArgument, constantIn } from "./arguments.ts";
import { Image2D } from "./Image2D.ts";
import { withAlpha, withRgb } from "./maths/colors.ts";
import { clamp } from "./maths/vectors.ts";
import { type Animator, addFields, animator, Object3D, type Object3DState, references } from "./Object3D.ts";

export interface BackgroundState extends Object3DState {
  color: number;
  image: Image2D | null;
  modeX: number;
  modeY: number;
  /** x, y, width and height. */
  crop: Int32Array;
  clearsColor: boolean;
  clearsDepth: boolean;
}

export class Background extends Object3D {
  static readonly BORDER = 32;
  static readonly REPEAT = 33;

  /** @internal */
  declare readonly [internal]: BackgroundState;

  constructor() {
    super();
    addFields<Background>(this, {
      color: 0,
      image: null,
      modeX: Background.BORDER,
      modeY: Background.BORDER,
      crop: new Int32Array(4),
      clearsColor: true,
      clearsDepth: true,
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
      case AnimationTrack.ALPHA:
        return ([alpha]) => {
          state.color = withAlpha(state.color, alpha);
        };
      case AnimationTrack.COLOR:
        return (rgb) => {
          state.color = withRgb(state.color, rgb);
        };
      case AnimationTrack.CROP:
        return (crop) =>
          state.crop.set(crop.map((value, at) => Math.round(clamp(value, at < 2 ? Int.MIN_VALUE : 0, Int.MAX_VALUE))));
      default:
        return super[animator](property);
    }
  }

  setColorClearEnable(enable: boolean): void {
    this[internal].clearsColor = Boolean(enable);
  }

  isColorClearEnabled(): boolean {
    return this[internal].clearsColor;
  }

  setDepthClearEnable(enable: boolean): void {
    this[internal].clearsDepth = Boolean(enable);
  }

  isDepthClearEnabled(): boolean {
    return this[internal].clearsDepth;
  }

  setColor(color: number): void {
    this[internal].color = color | 0;
  }

  getColor(): number {
    return this[internal].color;
  }

  setImage(image: Image2D | null): void {
    if (image) {
      const { format, surface } = image[internal];
      checkArgument(format >= Image2D.RGB, "a background's image must be RGB or RGBA");
      this[internal].crop.set([0, 0, surface.width, surface.height]);
    }
    this[internal].image = image ?? null;
  }

  getImage(): Image2D | null {
    return this[internal].image;
  }

  setImageMode(modeX: number, modeY: number): void {
    for (const mode of [modeX, modeY]) constantIn(mode, Background.BORDER, Background.REPEAT, "image mode");
    Object.assign(this[internal], { modeX, modeY });
  }

  getImageModeX(): number {
    return this[internal].modeX;
  }

  getImageModeY(): number {
    return this[internal].modeY;
  }

  setCrop(cropX: number, cropY: number, width: number, height: number): void {
    checkArgument(width >= 0 && height >= 0, `a background cannot be cropped to ${width}×${height}`);
    this[internal].crop.set([cropX, cropY, width, height]);
  }

  getCropX(): number {
    return this[internal].crop[0];
  }

  getCropY(): number {
    return this[internal].crop[1];
  }

  getCropWidth(): number {
    return this[internal].crop[2];
  }

  getCropHeight(): number {
    return this[internal].crop[3];
  }
}

declare({
  host: Background,
  java: `class javax.microedition.m3g.Background extends Object3D @api(jsr184)
    new()
    void setColorClearEnable(boolean)
    boolean isColorClearEnabled()
    void setDepthClearEnable(boolean)
    boolean isDepthClearEnabled()
    void setColor(int)
    int getColor()
    void setImage(Image2D)
    Image2D getImage()
    void setImageMode(int, int)
    int getImageModeX()
    int getImageModeY()
    void setCrop(int, int, int, int)
    int getCropX()
    int getCropY()
    int getCropWidth()
    int getCropHeight()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        color: "int",
        image: "Image2D|null",
        modeX: "32..33",
        modeY: "32..33",
        crop: "Int32Array",
        clearsColor: "boolean",
        clearsDepth: "boolean",
      },
    },
    check: ({ [internal]: { crop } }) => crop.length === 4,
  },
});
