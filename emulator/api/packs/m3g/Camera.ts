import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ArithmeticException } from "../../../jvm/lang/exceptions.ts";
import { tan } from "../../../kernel/elementary.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Matrix } from "../../../raster/mesh/Look.ts";
import { IDENTITY } from "../../../raster/mesh/matrices.ts";
import { AnimationTrack } from "./AnimationTrack.ts";
import { checkArgument, fillIn, longEnough, type Room } from "./arguments.ts";
import { NO_TURN } from "./maths/quaternions.ts";
import { placement } from "./maths/transforms.ts";
import { clamp, RADIANS_PER_DEGREE } from "./maths/vectors.ts";
import { Node, type NodeState } from "./Node.ts";
import { type Animator, addFields, animator } from "./Object3D.ts";
import { matrixOf, Transform } from "./Transform.ts";

export interface CameraState extends NodeState {
  projection: number;
  /** The field of view, the aspect ratio, and the near and far distances. */
  lens: Float32Array;
  generic: Float32Array;
}

/** The floats nearest to the ends of the ranges that an animation is held within. */
const TINY = 2 ** -126;
const WIDEST_VIEW = 180 - 2 ** -16;

export class Camera extends Node {
  static readonly GENERIC = 48;
  static readonly PARALLEL = 49;
  static readonly PERSPECTIVE = 50;

  /** @internal */
  declare readonly [internal]: CameraState;

  constructor() {
    super();
    addFields<Camera>(this, {
      projection: Camera.GENERIC,
      lens: new Float32Array(4),
      generic: new Float32Array(IDENTITY),
    });
  }

  /** @internal */
  [animator](property: number): Animator | undefined {
    const state = this[internal];
    switch (property) {
      case AnimationTrack.FIELD_OF_VIEW:
        return ([view]) => {
          state.lens[0] = clamp(view, TINY, state.projection === Camera.PERSPECTIVE ? WIDEST_VIEW : Infinity);
        };
      case AnimationTrack.NEAR_DISTANCE:
        return ([near]) => {
          state.lens[2] = legalDistance(state, near);
        };
      case AnimationTrack.FAR_DISTANCE:
        return ([far]) => {
          state.lens[3] = legalDistance(state, far);
        };
      default:
        return super[animator](property);
    }
  }

  setParallel(fovy: number, aspectRatio: number, near: number, far: number): void {
    checkArgument(!(fovy <= 0 || aspectRatio <= 0), "a view's height and aspect ratio must be positive");
    this[internal].projection = Camera.PARALLEL;
    this[internal].lens.set([fovy, aspectRatio, near, far]);
  }

  setPerspective(fovy: number, aspectRatio: number, near: number, far: number): void {
    const lens = [fovy, aspectRatio, near, far];
    checkArgument(!(lens.some((value) => value <= 0) || fovy >= 180), `a perspective cannot be ${lens.join(", ")}`);
    this[internal].projection = Camera.PERSPECTIVE;
    this[internal].lens.set(lens);
  }

  setGeneric(transform: Transform): void {
    this[internal].generic.set(matrixOf(transform));
    this[internal].projection = Camera.GENERIC;
  }

  getProjection(out: Transform | Room | null): number {
    const { projection, lens } = this[internal];
    if (out instanceof Transform) {
      const matrix = projectionOf(this);
      if (!matrix) throw new ArithmeticException("the near and far planes are the same");
      matrixOf(out).set(matrix);
    } else if (out) fillIn(longEnough(out, 4), projection === Camera.GENERIC ? [] : lens);
    return projection;
  }
}

const legalDistance = ({ projection }: CameraState, distance: number) =>
  projection === Camera.PERSPECTIVE ? Math.max(distance, TINY) : distance;

/** Undefined if the view has no volume. */
export function projectionOf(camera: Camera): Matrix | undefined {
  const { projection, lens, generic } = camera[internal];
  if (projection === Camera.GENERIC) return generic;
  const [view, aspect, near, far] = lens;
  const depth = far - near;
  if (depth === 0) return undefined;
  if (projection === Camera.PARALLEL) {
    return placement([0, 0, -(near + far) / depth], NO_TURN, [2 / (aspect * view), 2 / view, -2 / depth]);
  }
  const height = tan((view * RADIANS_PER_DEGREE) / 2);
  return [
    ...[1 / (aspect * height), 0, 0, 0],
    ...[0, 1 / height, 0, 0],
    ...[0, 0, -(near + far) / depth, (-2 * near * far) / depth],
    ...[0, 0, -1, 0],
  ];
}

declare({
  host: Camera,
  java: `class javax.microedition.m3g.Camera extends Node @api(jsr184)
    new()
    void setParallel(float, float, float, float)
    void setPerspective(float, float, float, float)
    void setGeneric(Transform)
    int getProjection(Transform)
    int getProjection(float[])`,
  saved: {
    version: 1,
    fields: { [internal]: { projection: "48..50", lens: "Float32Array", generic: "Float32Array" } },
    check: ({ [internal]: { lens, generic } }) => lens.length === 4 && generic.length === 16,
  },
});
