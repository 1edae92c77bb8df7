import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { checkArgument, floatIn } from "./arguments.ts";
import { RGB_BITS, withAlpha, withRgb } from "./maths/colors.ts";
import { clamp } from "./maths/vectors.ts";
import { type Animator, addFields, animator, Object3D, type Object3DState } from "./Object3D.ts";

export interface MaterialState extends Object3DState {
  ambient: number;
  diffuse: number;
  emissive: number;
  specular: number;
  shininess: number;
  tracksColors: boolean;
}

export class Material extends Object3D {
  static readonly AMBIENT = 1024;
  static readonly DIFFUSE = 2048;
  static readonly EMISSIVE = 4096;
  static readonly SPECULAR = 8192;

  /** @internal */
  declare readonly [internal]: MaterialState;

  constructor() {
    super();
    addFields<Material>(this, {
      ambient: 0x333333,
      diffuse: 0xffcccccc | 0,
      emissive: 0,
      specular: 0,
      shininess: 0,
      tracksColors: false,
    });
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.ALPHA:
        return ([alpha]) => {
          state.diffuse = withAlpha(state.diffuse, alpha);
        };
      case AnimationTrack.AMBIENT_COLOR:
        return (rgb) => {
          state.ambient = withRgb(0, rgb);
        };
      case AnimationTrack.DIFFUSE_COLOR:
        return (rgb) => {
          state.diffuse = withRgb(state.diffuse, rgb);
        };
      case AnimationTrack.EMISSIVE_COLOR:
        return (rgb) => {
          state.emissive = withRgb(0, rgb);
        };
      case AnimationTrack.SPECULAR_COLOR:
        return (rgb) => {
          state.specular = withRgb(0, rgb);
        };
      case AnimationTrack.SHININESS:
        return ([shininess]) => {
          state.shininess = clamp(shininess, 0, 128);
        };
      default:
        return super[animator](property);
    }
  }

  setColor(target: number, argb: number): void {
    checkArgument(target !== 0 && (target & ~ALL_COLORS) === 0, `${target} names no colours of a material`);
    for (const [bit, name] of COLORS) {
      if (target & bit) this[internal][name] = argb & (name === "diffuse" ? -1 : RGB_BITS);
    }
  }

  getColor(target: number): number {
    const name = COLORS.get(target);
    if (!name) throw new IllegalArgumentException(`${target} is no colour of a material`);
    return this[internal][name];
  }

  setShininess(shininess: number): void {
    this[internal].shininess = floatIn(shininess, 0, 128, "a shininess");
  }

  getShininess(): number {
    return this[internal].shininess;
  }

  setVertexColorTrackingEnable(enable: boolean): void {
    this[internal].tracksColors = Boolean(enable);
  }

  isVertexColorTrackingEnabled(): boolean {
    return this[internal].tracksColors;
  }
}

const ALL_COLORS = Material.AMBIENT | Material.DIFFUSE | Material.EMISSIVE | Material.SPECULAR;
const COLORS = new Map<number, "ambient" | "diffuse" | "emissive" | "specular">([
  [Material.AMBIENT, "ambient"],
  [Material.DIFFUSE, "diffuse"],
  [Material.EMISSIVE, "emissive"],
  [Material.SPECULAR, "specular"],
]);

declare({
  host: Material,
  java: `class javax.microedition.m3g.Material extends Object3D @api(jsr184)
    new()
    void setColor(int, int)
    int getColor(int)
    void setShininess(float)
    float getShininess()
    void setVertexColorTrackingEnable(boolean)
    boolean isVertexColorTrackingEnabled()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        ambient: "int",
        diffuse: "int",
        emissive: "int",
        specular: "int",
        shininess: "number",
        tracksColors: "boolean",
      },
    },
  },
});
