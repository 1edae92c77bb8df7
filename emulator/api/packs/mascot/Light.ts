import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { aliases } from "../common/aliases.ts";
import { ONE } from "./engine/fixed.ts";
import { Vector3D } from "./Vector3D.ts";

export class Light {
  /** The direction is the MIDlet's own object, so a change to it counts from the next drawing on. */
  constructor(
    private direction = new Vector3D(0, 0, ONE),
    private directIntensity = ONE,
    private ambientIntensity = 0,
  ) {
    notNull(direction, "the direction");
  }

  getParallelLightDirection(): Vector3D {
    return this.direction;
  }

  setParallelLightDirection(direction: Vector3D): void {
    this.direction = notNull(direction, "the direction");
  }

  getParallelLightIntensity(): number {
    return this.directIntensity;
  }

  setParallelLightIntensity(intensity: number): void {
    this.directIntensity = intensity;
  }

  getAmbientIntensity(): number {
    return this.ambientIntensity;
  }

  setAmbientIntensity(intensity: number): void {
    this.ambientIntensity = intensity;
  }
}

/** Deprecated here, and the only names that Motorola's class has. */
export const LIGHT_OLD_NAMES = aliases<Light>({
  "Vector3D getDirection()": "getParallelLightDirection",
  "void setDirection(Vector3D)": "setParallelLightDirection",
  "int getDirIntensity()": "getParallelLightIntensity",
  "void setDirIntensity(int)": "setParallelLightIntensity",
  "int getAmbIntensity()": "getAmbientIntensity",
  "void setAmbIntensity(int)": "setAmbientIntensity",
});

declare({
  host: Light,
  java: `class com.mascotcapsule.micro3d.v3.Light @api(mascot-3d)
    new()
    new(Vector3D, int, int)
    Vector3D getParallelLightDirection()
    void setParallelLightDirection(Vector3D)
    int getParallelLightIntensity()
    void setParallelLightIntensity(int)
    int getAmbientIntensity()
    void setAmbientIntensity(int)`,
  natives: LIGHT_OLD_NAMES,
  saved: {
    version: 1,
    fields: { direction: "com.mascotcapsule.micro3d.v3.Vector3D", directIntensity: "int", ambientIntensity: "int" },
  },
});
