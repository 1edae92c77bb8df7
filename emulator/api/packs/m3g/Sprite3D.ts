import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Matrix } from "../../../raster/mesh/Look.ts";
import { Int } from "../../cldc/Int.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import type { Appearance } from "./Appearance.ts";
import { checkArgument } from "./arguments.ts";
import type { Image2D } from "./Image2D.ts";
import { MAX_SPRITE_CROP } from "./limits.ts";
import { applied, movedPoint } from "./maths/transforms.ts";
import { clamp, difference, divided, lengthOf, mixed } from "./maths/vectors.ts";
import { Node, type NodeState } from "./Node.ts";
import { type Animator, addFields, animator, type Object3D, references } from "./Object3D.ts";

export interface Sprite3DState extends NodeState {
  scaled: boolean;
  image: Image2D;
  appearance: Appearance | null;
  /** x, y, width and height. A negative size mirrors the picture. */
  crop: Int32Array;
}

/** A picture that has a place in the scene, and always faces the screen. */
export class Sprite3D extends Node {
  /** @internal */
  declare readonly [internal]: Sprite3DState;

  constructor(scaled: boolean, image: Image2D, appearance: Appearance | null) {
    super();
    addFields<Sprite3D>(this, { scaled: Boolean(scaled), image, appearance: appearance ?? null, crop: wholeOf(image) });
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    return [this[internal].image, this[internal].appearance];
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.CROP:
        return (crop) =>
          state.crop.set(
            crop.map((value, at) => {
              const most = at < 2 ? Int.MAX_VALUE : MAX_SPRITE_CROP;
              return Math.round(clamp(value, -most, most));
            }),
          );
      default:
        return super[animator](property);
    }
  }

  isScaled(): boolean {
    return this[internal].scaled;
  }

  setAppearance(appearance: Appearance | null): void {
    this[internal].appearance = appearance ?? null;
  }

  getAppearance(): Appearance | null {
    return this[internal].appearance;
  }

  setImage(image: Image2D): void {
    Object.assign(this[internal], { crop: wholeOf(image), image });
  }

  getImage(): Image2D {
    return this[internal].image;
  }

  setCrop(cropX: number, cropY: number, width: number, height: number): void {
    checkArgument(
      Math.max(Math.abs(width), Math.abs(height)) <= MAX_SPRITE_CROP,
      `a sprite cannot be cropped to ${width}×${height}`,
    );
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

function wholeOf(image: Image2D): Int32Array {
  const { width, height } = notNull(image, "the image")[internal].surface;
  return Int32Array.of(0, 0, Math.min(width, MAX_SPRITE_CROP), Math.min(height, MAX_SPRITE_CROP));
}

/** Where a sprite appears, with the view running from -1 to 1. The size is that of a scaled sprite. */
export interface Footprint {
  readonly center: readonly number[];
  readonly width: number;
  readonly height: number;
  /** In the camera's coordinates. */
  readonly eyeZ: number;
}

/** Undefined for a sprite that is behind the camera, or cropped to nothing. */
export function footprintOf(sprite: Sprite3D, modelView: Matrix, projection: Matrix): Footprint | undefined {
  const { crop } = sprite[internal];
  const origin = movedPoint(modelView, [0, 0, 0]);
  const [x, y, eyeZ] = origin;
  const clipped = applied(projection, x, y, eyeZ, 1);
  if (!(clipped[3] > 0) || crop[2] === 0 || crop[3] === 0) return undefined;
  const center = divided(clipped);
  const sizeAlong = (axis: number[]) => {
    const reach = lengthOf(difference(movedPoint(modelView, axis), origin));
    return lengthOf(difference(movedPoint(projection, mixed([origin, axis], [1, reach])), center));
  };
  return { center, width: sizeAlong([1, 0, 0]), height: sizeAlong([0, 1, 0]), eyeZ };
}

declare({
  host: Sprite3D,
  java: `class javax.microedition.m3g.Sprite3D extends Node @api(jsr184)
    new(boolean, Image2D, Appearance)
    boolean isScaled()
    void setAppearance(Appearance)
    Appearance getAppearance()
    void setImage(Image2D)
    Image2D getImage()
    void setCrop(int, int, int, int)
    int getCropX()
    int getCropY()
    int getCropWidth()
    int getCropHeight()`,
  saved: {
    version: 1,
    fields: { [internal]: { scaled: "boolean", image: "Image2D", appearance: "Appearance|null", crop: "Int32Array" } },
    check: ({ [internal]: { crop } }) => crop.length === 4,
  },
});
