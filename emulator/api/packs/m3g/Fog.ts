import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { constantIn, floatIn } from "./arguments.ts";
import { RGB_BITS, withRgb } from "./maths/colors.ts";
import { type Animator, addFields, animator, Object3D, type Object3DState } from "./Object3D.ts";

export interface FogState extends Object3DState {
  mode: number;
  color: number;
  density: number;
  near: number;
  far: number;
}

export class Fog extends Object3D {
  static readonly EXPONENTIAL = 80;
  static readonly LINEAR = 81;

  /** @internal */
  declare readonly [internal]: FogState;

  constructor() {
    super();
    addFields<Fog>(this, { mode: Fog.LINEAR, color: 0, density: 1, near: 0, far: 1 });
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.COLOR:
        return (rgb) => {
          state.color = withRgb(0, rgb);
        };
      case AnimationTrack.DENSITY:
        return ([density]) => {
          state.density = Math.max(0, density);
        };
      case AnimationTrack.NEAR_DISTANCE:
        return ([near]) => {
          state.near = near;
        };
      case AnimationTrack.FAR_DISTANCE:
        return ([far]) => {
          state.far = far;
        };
      default:
        return super[animator](property);
    }
  }

  setMode(mode: number): void {
    this[internal].mode = constantIn(mode, Fog.EXPONENTIAL, Fog.LINEAR, "mode of fog");
  }

  getMode(): number {
    return this[internal].mode;
  }

  setLinear(near: number, far: number): void {
    this[internal].near = Math.fround(near);
    this[internal].far = Math.fround(far);
  }

  getNearDistance(): number {
    return this[internal].near;
  }

  getFarDistance(): number {
    return this[internal].far;
  }

  setDensity(density: number): void {
    this[internal].density = floatIn(density, 0, Infinity, "a density");
  }

  getDensity(): number {
    return this[internal].density;
  }

  setColor(color: number): void {
    this[internal].color = color & RGB_BITS;
  }

  getColor(): number {
    return this[internal].color;
  }
}

declare({
  host: Fog,
  java: `class javax.microedition.m3g.Fog extends Object3D @api(jsr184)
    new()
    void setMode(int)
    int getMode()
    void setLinear(float, float)
    float getNearDistance()
    float getFarDistance()
    void setDensity(float)
    float getDensity()
    void setColor(int)
    int getColor()`,
  saved: {
    version: 1,
    fields: { [internal]: { mode: "80..81", color: "int", density: "number", near: "number", far: "number" } },
  },
});
