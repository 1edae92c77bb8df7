import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { constantIn, floatIn } from "./arguments.ts";
import { addFields, Object3D, type Object3DState } from "./Object3D.ts";

export interface CompositingModeState extends Object3DState {
  blending: number;
  threshold: number;
  factor: number;
  units: number;
  testsDepth: boolean;
  writesDepth: boolean;
  writesColor: boolean;
  writesAlpha: boolean;
}

export class CompositingMode extends Object3D {
  static readonly ALPHA = 64;
  static readonly ALPHA_ADD = 65;
  static readonly MODULATE = 66;
  static readonly MODULATE_X2 = 67;
  static readonly REPLACE = 68;

  /** @internal */
  declare readonly [internal]: CompositingModeState;

  constructor() {
    super();
    addFields<CompositingMode>(this, {
      blending: CompositingMode.REPLACE,
      threshold: 0,
      factor: 0,
      units: 0,
      testsDepth: true,
      writesDepth: true,
      writesColor: true,
      writesAlpha: true,
    });
  }

  setBlending(blending: number): void {
    this[internal].blending = constantIn(blending, CompositingMode.ALPHA, CompositingMode.REPLACE, "blending mode");
  }

  getBlending(): number {
    return this[internal].blending;
  }

  setAlphaThreshold(threshold: number): void {
    this[internal].threshold = floatIn(threshold, 0, 1, "an alpha threshold");
  }

  getAlphaThreshold(): number {
    return this[internal].threshold;
  }

  setAlphaWriteEnable(enable: boolean): void {
    this[internal].writesAlpha = Boolean(enable);
  }

  isAlphaWriteEnabled(): boolean {
    return this[internal].writesAlpha;
  }

  setColorWriteEnable(enable: boolean): void {
    this[internal].writesColor = Boolean(enable);
  }

  isColorWriteEnabled(): boolean {
    return this[internal].writesColor;
  }

  setDepthWriteEnable(enable: boolean): void {
    this[internal].writesDepth = Boolean(enable);
  }

  isDepthWriteEnabled(): boolean {
    return this[internal].writesDepth;
  }

  setDepthTestEnable(enable: boolean): void {
    this[internal].testsDepth = Boolean(enable);
  }

  isDepthTestEnabled(): boolean {
    return this[internal].testsDepth;
  }

  setDepthOffset(factor: number, units: number): void {
    this[internal].factor = Math.fround(factor);
    this[internal].units = Math.fround(units);
  }

  getDepthOffsetFactor(): number {
    return this[internal].factor;
  }

  getDepthOffsetUnits(): number {
    return this[internal].units;
  }
}

/** Of 255. The margin is for a threshold that was such a fraction before it was rounded to a float. */
export const leastAlphaOf = (mode: CompositingMode | null) =>
  Math.ceil(255 * (mode?.[internal].threshold ?? 0) - 0.001) | 0;

declare({
  host: CompositingMode,
  java: `class javax.microedition.m3g.CompositingMode extends Object3D @api(jsr184)
    new()
    void setBlending(int)
    int getBlending()
    void setAlphaThreshold(float)
    float getAlphaThreshold()
    void setAlphaWriteEnable(boolean)
    boolean isAlphaWriteEnabled()
    void setColorWriteEnable(boolean)
    boolean isColorWriteEnabled()
    void setDepthWriteEnable(boolean)
    boolean isDepthWriteEnabled()
    void setDepthTestEnable(boolean)
    boolean isDepthTestEnabled()
    void setDepthOffset(float, float)
    float getDepthOffsetFactor()
    float getDepthOffsetUnits()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        blending: "64..68",
        threshold: "number",
        factor: "number",
        units: "number",
        testsDepth: "boolean",
        writesDepth: "boolean",
        writesColor: "boolean",
        writesAlpha: "boolean",
      },
    },
  },
});
