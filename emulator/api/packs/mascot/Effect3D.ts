import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { aliases } from "../common/aliases.ts";
import { checkRange } from "../common/effects.ts";
import type { Scene } from "./engine/Scene.ts";
import type { Light } from "./Light.ts";
import { Texture } from "./Texture.ts";
import { tripleOf } from "./Vector3D.ts";

export class Effect3D {
  static readonly NORMAL_SHADING = 0;
  static readonly TOON_SHADING = 1;

  private shading = 0;
  private sphereMap: Texture | null = null;
  private threshold = 0;
  private high = 0;
  private low = 0;

  constructor(
    private light: Light | null = null,
    shading: number = Effect3D.NORMAL_SHADING,
    private blends = true,
    sphereMap: Texture | null = null,
  ) {
    this.setShadingType(shading);
    this.setSphereTexture(sphereMap);
  }

  getLight(): Light | null {
    return this.light;
  }

  setLight(light: Light | null): void {
    this.light = light;
  }

  getShadingType(): number {
    return this.shading;
  }

  setShadingType(shading: number): void {
    this.shading = checkRange(shading, Effect3D.NORMAL_SHADING, Effect3D.TOON_SHADING, "the shading type");
  }

  getToonThreshold(): number {
    return this.threshold;
  }

  getToonHigh(): number {
    return this.high;
  }

  getToonLow(): number {
    return this.low;
  }

  setToonParams(...levels: [threshold: number, high: number, low: number]): void {
    [this.threshold, this.high, this.low] = levels.map((level) => checkRange(level, 0, 255, "a toon level"));
  }

  isTransparency(): boolean {
    return this.blends;
  }

  setTransparency(blends: boolean): void {
    this.blends = blends;
  }

  getSphereTexture(): Texture | null {
    return this.sphereMap;
  }

  setSphereTexture(texture: Texture | null): void {
    this.sphereMap = texture && Texture.checked(texture, "a sphere map");
  }

  /** @internal */
  applyTo(scene: Scene): void {
    const { light } = this;
    scene.blends = this.blends;
    scene.sphereMap = this.sphereMap?.bitmap;
    scene.isToon = this.shading === Effect3D.TOON_SHADING;
    scene.toon = [this.threshold, this.high, this.low];
    if (!light) return;
    scene.isLit = true;
    scene.direction = tripleOf(light.getParallelLightDirection());
    scene.directIntensity = light.getParallelLightIntensity();
    scene.ambientIntensity = light.getAmbientIntensity();
  }
}

/** What Motorola's class has too. */
export const EFFECT_MEMBERS = `static final int NORMAL_SHADING, TOON_SHADING
    new()
    new(Light, int, boolean, Texture)
    Light getLight()
    void setLight(Light)`;

/** Deprecated here, and the only names that Motorola's class has. */
export const EFFECT_OLD_NAMES = aliases<Effect3D>({
  "int getShading()": "getShadingType",
  "void setShading(int)": "setShadingType",
  "int getThreshold()": "getToonThreshold",
  "int getThresholdHigh()": "getToonHigh",
  "int getThresholdLow()": "getToonLow",
  "void setThreshold(int, int, int)": "setToonParams",
  "boolean isSemiTransparentEnabled()": "isTransparency",
  "void setSemiTransparentEnabled(boolean)": "setTransparency",
  "Texture getSphereMap()": "getSphereTexture",
  "void setSphereMap(Texture)": "setSphereTexture",
});

declare({
  host: Effect3D,
  java: `class com.mascotcapsule.micro3d.v3.Effect3D @api(mascot-3d)
    ${EFFECT_MEMBERS}
    int getShadingType()
    void setShadingType(int)
    int getToonThreshold()
    int getToonHigh()
    int getToonLow()
    void setToonParams(int, int, int)
    boolean isTransparency()
    void setTransparency(boolean)
    Texture getSphereTexture()
    void setSphereTexture(Texture)`,
  natives: EFFECT_OLD_NAMES,
  saved: {
    version: 1,
    fields: {
      light: "com.mascotcapsule.micro3d.v3.Light|null",
      sphereMap: "com.mascotcapsule.micro3d.v3.Texture|null",
      blends: "boolean",
      shading: "0..1",
      threshold: "0..255",
      high: "0..255",
      low: "0..255",
    },
  },
});
