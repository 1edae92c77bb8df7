import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Look } from "../../../raster/mesh/Look.ts";
import { constantIn } from "./arguments.ts";
import { addFields, Object3D, type Object3DState } from "./Object3D.ts";

export interface PolygonModeState extends Object3DState {
  culling: number;
  shading: number;
  winding: number;
  isTwoSided: boolean;
  hasLocalViewer: boolean;
  /** Only a hint. Textures are always drawn in perspective. */
  correctsPerspective: boolean;
}

export class PolygonMode extends Object3D {
  static readonly CULL_BACK = 160;
  static readonly CULL_FRONT = 161;
  static readonly CULL_NONE = 162;
  static readonly SHADE_FLAT = 164;
  static readonly SHADE_SMOOTH = 165;
  static readonly WINDING_CCW = 168;
  static readonly WINDING_CW = 169;

  /** @internal */
  declare readonly [internal]: PolygonModeState;

  constructor() {
    super();
    addFields<PolygonMode>(this, {
      culling: PolygonMode.CULL_BACK,
      shading: PolygonMode.SHADE_SMOOTH,
      winding: PolygonMode.WINDING_CCW,
      isTwoSided: false,
      hasLocalViewer: false,
      correctsPerspective: false,
    });
  }

  setCulling(culling: number): void {
    this[internal].culling = constantIn(culling, PolygonMode.CULL_BACK, PolygonMode.CULL_NONE, "culling mode");
  }

  getCulling(): number {
    return this[internal].culling;
  }

  setWinding(winding: number): void {
    this[internal].winding = constantIn(winding, PolygonMode.WINDING_CCW, PolygonMode.WINDING_CW, "winding");
  }

  getWinding(): number {
    return this[internal].winding;
  }

  setShading(shading: number): void {
    this[internal].shading = constantIn(shading, PolygonMode.SHADE_FLAT, PolygonMode.SHADE_SMOOTH, "shading mode");
  }

  getShading(): number {
    return this[internal].shading;
  }

  setTwoSidedLightingEnable(enable: boolean): void {
    this[internal].isTwoSided = Boolean(enable);
  }

  isTwoSidedLightingEnabled(): boolean {
    return this[internal].isTwoSided;
  }

  setLocalCameraLightingEnable(enable: boolean): void {
    this[internal].hasLocalViewer = Boolean(enable);
  }

  isLocalCameraLightingEnabled(): boolean {
    return this[internal].hasLocalViewer;
  }

  setPerspectiveCorrectionEnable(enable: boolean): void {
    this[internal].correctsPerspective = Boolean(enable);
  }

  isPerspectiveCorrectionEnabled(): boolean {
    return this[internal].correctsPerspective;
  }
}

/** Which side of a triangle is not there to draw or pick. */
export function sidesOf(mode: PolygonMode | null): Pick<Look, "culls" | "frontIsClockwise"> {
  const culling = mode?.[internal].culling;
  return {
    culls: culling === PolygonMode.CULL_NONE ? undefined : culling === PolygonMode.CULL_FRONT ? "front" : "back",
    frontIsClockwise: mode?.[internal].winding === PolygonMode.WINDING_CW,
  };
}

declare({
  host: PolygonMode,
  java: `class javax.microedition.m3g.PolygonMode extends Object3D @api(jsr184)
    new()
    void setCulling(int)
    int getCulling()
    void setWinding(int)
    int getWinding()
    void setShading(int)
    int getShading()
    void setTwoSidedLightingEnable(boolean)
    boolean isTwoSidedLightingEnabled()
    void setLocalCameraLightingEnable(boolean)
    boolean isLocalCameraLightingEnabled()
    void setPerspectiveCorrectionEnable(boolean)
    boolean isPerspectiveCorrectionEnabled()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        culling: "160..162",
        shading: "164..165",
        winding: "168..169",
        isTwoSided: "boolean",
        hasLocalViewer: "boolean",
        correctsPerspective: "boolean",
      },
    },
  },
});
