import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Matrix } from "../../../raster/mesh/Look.ts";
import { IDENTITY, product } from "../../../raster/mesh/matrices.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { fillIn, type Room } from "./arguments.ts";
import { angleAndAxisOf, composed, NO_TURN, normalized, turnAbout } from "./maths/quaternions.ts";
import { placement } from "./maths/transforms.ts";
import { type Animator, addFields, animator, Object3D, type Object3DState } from "./Object3D.ts";
import { matrixOf, type Transform } from "./Transform.ts";

export interface TransformableState extends Object3DState {
  translation: Float32Array;
  orientation: Float32Array;
  scale: Float32Array;
  matrix: Float32Array | null;
}

export abstract class Transformable extends Object3D {
  /** @internal */
  declare readonly [internal]: TransformableState;

  constructor() {
    super();
    addFields<Transformable>(this, {
      translation: new Float32Array(3),
      orientation: new Float32Array(NO_TURN),
      scale: Float32Array.of(1, 1, 1),
      matrix: null,
    });
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.TRANSLATION:
        return (value) => state.translation.set(value);
      case AnimationTrack.ORIENTATION:
        return (value) => state.orientation.set(normalized(value));
      case AnimationTrack.SCALE:
        return ([x, y = x, z = x]) => state.scale.set([x, y, z]);
      default:
        return super[animator](property);
    }
  }

  setOrientation(angle: number, ax: number, ay: number, az: number): void {
    this[internal].orientation.set(turnAbout(angle, ax, ay, az));
  }

  preRotate(angle: number, ax: number, ay: number, az: number): void {
    const { orientation } = this[internal];
    orientation.set(normalized(composed(turnAbout(angle, ax, ay, az), [...orientation])));
  }

  postRotate(angle: number, ax: number, ay: number, az: number): void {
    const { orientation } = this[internal];
    orientation.set(normalized(composed([...orientation], turnAbout(angle, ax, ay, az))));
  }

  getOrientation(angleAxis: Room): void {
    fillIn(angleAxis, angleAndAxisOf([...this[internal].orientation]));
  }

  setScale(sx: number, sy: number, sz: number): void {
    this[internal].scale.set([sx, sy, sz]);
  }

  scale(sx: number, sy: number, sz: number): void {
    const { scale } = this[internal];
    scale.set([scale[0] * sx, scale[1] * sy, scale[2] * sz]);
  }

  getScale(xyz: Room): void {
    fillIn(xyz, this[internal].scale);
  }

  setTranslation(tx: number, ty: number, tz: number): void {
    this[internal].translation.set([tx, ty, tz]);
  }

  translate(tx: number, ty: number, tz: number): void {
    const { translation } = this[internal];
    translation.set([translation[0] + tx, translation[1] + ty, translation[2] + tz]);
  }

  getTranslation(xyz: Room): void {
    fillIn(xyz, this[internal].translation);
  }

  setTransform(transform: Transform | null): void {
    this[internal].matrix = transform ? matrixOf(transform).slice() : null;
  }

  getTransform(transform: Transform): void {
    matrixOf(transform).set(this[internal].matrix ?? IDENTITY);
  }

  getCompositeTransform(transform: Transform): void {
    matrixOf(transform).set(compositeOf(this));
  }
}

export function compositeOf(object: Transformable): Matrix {
  const { translation, orientation, scale, matrix } = object[internal];
  const parts = placement(translation, orientation, scale);
  return matrix ? product(parts, matrix) : parts;
}

declare({
  host: Transformable,
  java: `abstract class javax.microedition.m3g.Transformable extends Object3D @api(jsr184)
    void setOrientation(float, float, float, float) @cost(30)
    void preRotate(float, float, float, float) @cost(50)
    void postRotate(float, float, float, float) @cost(50)
    void getOrientation(float[]) @cost(30)
    void setScale(float, float, float)
    void scale(float, float, float)
    void getScale(float[])
    void setTranslation(float, float, float)
    void translate(float, float, float)
    void getTranslation(float[])
    void setTransform(Transform)
    void getTransform(Transform)
    void getCompositeTransform(Transform) @cost(60)`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        translation: "Float32Array",
        orientation: "Float32Array",
        scale: "Float32Array",
        matrix: "Float32Array|null",
      },
    },
    check: ({ [internal]: { translation, orientation, scale, matrix } }) =>
      translation.length === 3 && orientation.length === 4 && scale.length === 3 && (matrix?.length ?? 16) === 16,
  },
});
