import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import type { Matrix } from "../../../raster/mesh/Look.ts";
import { IDENTITY, product } from "../../../raster/mesh/matrices.ts";
import { checkArgument, fillIn, floatsFrom, longEnough, type Numbers, type Room } from "./arguments.ts";
import { NO_TURN, turnAbout } from "./maths/quaternions.ts";
import { applied, inverse, placement, rotation, transposed } from "./maths/transforms.ts";
import { unit } from "./maths/vectors.ts";
import { VertexArray, vertexCountOf } from "./VertexArray.ts";

/** A 4×4 matrix, row by row. */
export class Transform {
  /** @internal */
  readonly [internal] = new Float32Array(IDENTITY);

  constructor(transform?: Transform) {
    if (transform !== undefined) this[internal].set(matrixOf(transform));
  }

  setIdentity(): void {
    this[internal].set(IDENTITY);
  }

  set(source: Transform | Numbers): void {
    this[internal].set(source instanceof Transform ? source[internal] : floatsFrom(source, 16));
  }

  get(matrix: Room): void {
    fillIn(matrix, this[internal]);
  }

  invert(): void {
    this[internal].set(inverse(this[internal]));
  }

  transpose(): void {
    this[internal].set(transposed(this[internal]));
  }

  postMultiply(transform: Transform): void {
    multiply(this, matrixOf(transform));
  }

  postScale(sx: number, sy: number, sz: number): void {
    multiply(this, placement([0, 0, 0], NO_TURN, [sx, sy, sz]));
  }

  postRotate(angle: number, ax: number, ay: number, az: number): void {
    multiply(this, rotation(turnAbout(angle, ax, ay, az)));
  }

  postRotateQuat(qx: number, qy: number, qz: number, qw: number): void {
    checkArgument(qx !== 0 || qy !== 0 || qz !== 0 || qw !== 0, "the quaternion is zero");
    multiply(this, rotation(unit([qx, qy, qz, qw])));
  }

  postTranslate(tx: number, ty: number, tz: number): void {
    multiply(this, placement([tx, ty, tz], NO_TURN, [1, 1, 1]));
  }

  transform(vectors: Room): void;
  transform(vertices: VertexArray, out: Room, w: boolean): void;
  transform(source: Room | VertexArray, out: Room | null = null, w = false): void {
    const vectors = source instanceof VertexArray ? spread(source, out, w) : notNull(source, "the source");
    const length = source instanceof VertexArray ? 4 * vertexCountOf(source) : vectors.length;
    checkArgument(length % 4 === 0, `${length} numbers are no whole number of vectors`);
    charge("blend", length);
    for (let at = 0; at < length; at += 4) {
      const result = applied(this[internal], vectors[at], vectors[at + 1], vectors[at + 2], vectors[at + 3]);
      for (let lane = 0; lane < 4; lane++) vectors[at + lane] = result[lane];
    }
  }
}

export const matrixOf = (transform: Transform | null): Float32Array => notNull(transform, "the transform")[internal];

/** A copy, for a method that takes null to mean no transformation. */
export const copyOrIdentity = (transform: Transform | null) => new Float32Array(transform?.[internal] ?? IDENTITY);

function multiply({ [internal]: matrix }: Transform, other: Matrix): void {
  matrix.set(product(matrix, other));
}

/** Writes four numbers for each vertex. */
function spread(vertices: VertexArray, out: Room | null, w: boolean): Room {
  const { values, components } = vertices[internal];
  const count = vertexCountOf(vertices);
  const room = longEnough(out, 4 * count);
  checkArgument(components < 4, "vertices of four components cannot be transformed");
  for (let vertex = 0; vertex < count; vertex++) {
    for (let lane = 0; lane < 3; lane++)
      room[4 * vertex + lane] = lane < components ? values[components * vertex + lane] : 0;
    room[4 * vertex + 3] = Number(w);
  }
  return room;
}

declare({
  host: Transform,
  java: `class javax.microedition.m3g.Transform @api(jsr184)
    new()
    new(Transform)
    void setIdentity()
    void set(Transform)
    void set(float[])
    void get(float[])
    void invert() @cost(100)
    void transpose()
    void postMultiply(Transform) @cost(40)
    void postScale(float, float, float) @cost(20)
    void postRotate(float, float, float, float) @cost(60)
    void postRotateQuat(float, float, float, float) @cost(60)
    void postTranslate(float, float, float) @cost(20)
    void transform(float[])
    void transform(VertexArray, float[], boolean)`,
  saved: { version: 1, fields: { [internal]: "Float32Array" }, check: (self) => self[internal].length === 16 },
});
