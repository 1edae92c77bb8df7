import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { checkArgument, constantIn, floatIn } from "./arguments.ts";
import { RGB_BITS, withRgb } from "./maths/colors.ts";
import { clamp } from "./maths/vectors.ts";
import { Node, type NodeState } from "./Node.ts";
import { type Animator, addFields, animator } from "./Object3D.ts";

export interface LightState extends NodeState {
  mode: number;
  color: number;
  intensity: number;
  attenuation: Float32Array;
  spotAngle: number;
  spotExponent: number;
}

export class Light extends Node {
  static readonly AMBIENT = 128;
  static readonly DIRECTIONAL = 129;
  static readonly OMNI = 130;
  static readonly SPOT = 131;

  /** @internal */
  declare readonly [internal]: LightState;

  constructor() {
    super();
    addFields<Light>(this, {
      mode: Light.DIRECTIONAL,
      color: RGB_BITS,
      intensity: 1,
      attenuation: Float32Array.of(1, 0, 0),
      spotAngle: 45,
      spotExponent: 0,
    });
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.COLOR:
        return (rgb) => {
          state.color = withRgb(0, rgb);
        };
      case AnimationTrack.INTENSITY:
        return ([intensity]) => {
          state.intensity = intensity;
        };
      case AnimationTrack.SPOT_ANGLE:
        return ([angle]) => {
          state.spotAngle = clamp(angle, 0, 90);
        };
      case AnimationTrack.SPOT_EXPONENT:
        return ([exponent]) => {
          state.spotExponent = clamp(exponent, 0, 128);
        };
      default:
        return super[animator](property);
    }
  }

  setMode(mode: number): void {
    this[internal].mode = constantIn(mode, Light.AMBIENT, Light.SPOT, "mode of light");
  }

  getMode(): number {
    return this[internal].mode;
  }

  setIntensity(intensity: number): void {
    this[internal].intensity = Math.fround(intensity);
  }

  getIntensity(): number {
    return this[internal].intensity;
  }

  setColor(color: number): void {
    this[internal].color = color & RGB_BITS;
  }

  getColor(): number {
    return this[internal].color;
  }

  setSpotAngle(spotAngle: number): void {
    this[internal].spotAngle = floatIn(spotAngle, 0, 90, "a spot angle");
  }

  getSpotAngle(): number {
    return this[internal].spotAngle;
  }

  setSpotExponent(spotExponent: number): void {
    this[internal].spotExponent = floatIn(spotExponent, 0, 128, "a spot exponent");
  }

  getSpotExponent(): number {
    return this[internal].spotExponent;
  }

  setAttenuation(constant: number, byDistance: number, quadratic: number): void {
    const terms = [constant, byDistance, quadratic].map((term) => floatIn(term, 0, Infinity, "an attenuation"));
    checkArgument(
      terms.some((term) => term !== 0),
      "an attenuation cannot be all zero",
    );
    this[internal].attenuation.set(terms);
  }

  getConstantAttenuation(): number {
    return this[internal].attenuation[0];
  }

  getLinearAttenuation(): number {
    return this[internal].attenuation[1];
  }

  getQuadraticAttenuation(): number {
    return this[internal].attenuation[2];
  }
}

declare({
  host: Light,
  java: `class javax.microedition.m3g.Light extends Node @api(jsr184)
    new()
    void setMode(int)
    int getMode()
    void setIntensity(float)
    float getIntensity()
    void setColor(int)
    int getColor()
    void setSpotAngle(float)
    float getSpotAngle()
    void setSpotExponent(float)
    float getSpotExponent()
    void setAttenuation(float, float, float)
    float getConstantAttenuation()
    float getLinearAttenuation()
    float getQuadraticAttenuation()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        mode: "128..131",
        color: "int",
        intensity: "number",
        attenuation: "Float32Array",
        spotAngle: "number",
        spotExponent: "number",
      },
    },
    check: ({ [internal]: { attenuation } }) => attenuation.length === 3,
  },
});
