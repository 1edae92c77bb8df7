import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { aliases } from "../common/aliases.ts";
import { type Affine, along, ONE, product, rotation, type Triple, UNMOVED, viewFrom } from "./engine/fixed.ts";
import { tripleOf, Vector3D } from "./Vector3D.ts";

const ELEMENTS = ["m00", "m01", "m02", "m03", "m10", "m11", "m12", "m13", "m20", "m21", "m22", "m23"] as const;
const TWELVE_INTS = ELEMENTS.map(() => "int").join(", ");

type Source = [from: AffineTrans] | [rows: readonly Int32Array[]] | [array: Int32Array, offset?: number] | number[];

export class AffineTrans {
  m00 = 0;
  m01 = 0;
  m02 = 0;
  m03 = 0;
  m10 = 0;
  m11 = 0;
  m12 = 0;
  m13 = 0;
  m20 = 0;
  m21 = 0;
  m22 = 0;
  m23 = 0;

  constructor(...source: Source) {
    if (source.length > 0) this.set(...source);
  }

  get(array: Int32Array, offset = 0): void {
    twelveOf(array, offset).set(elementsOf(this));
  }

  set(...source: Source): void {
    const [first, offset = 0] = source;
    if (typeof first === "number") this.take(source as number[]);
    else if (first instanceof Int32Array) this.take(twelveOf(first, offset));
    else if (first instanceof AffineTrans) this.take(elementsOf(first));
    else this.take(joined(notNull(first, "the matrix")));
  }

  setIdentity(): void {
    this.take(UNMOVED);
  }

  transform(point: Vector3D): Vector3D {
    const [m, [x, y, z]] = [elementsOf(this), tripleOf(point)];
    return new Vector3D(along(m, 0, x, y, z), along(m, 4, x, y, z), along(m, 8, x, y, z));
  }

  mul(...factors: [right: AffineTrans] | [left: AffineTrans, right: AffineTrans]): void {
    const [left, right] = factors.length === 1 ? [this, ...factors] : factors;
    this.take(product(elementsOf(left), elementsOf(right)));
  }

  rotationX(angle: number): void {
    this.turn([ONE, 0, 0], angle);
  }

  rotationY(angle: number): void {
    this.turn([0, ONE, 0], angle);
  }

  rotationZ(angle: number): void {
    this.turn([0, 0, ONE], angle);
  }

  setRotation(axis: Vector3D, angle: number): void {
    this.turn(tripleOf(axis), angle);
  }

  /** `look` is a direction, though the specification calls it a point. */
  lookAt(position: Vector3D, look: Vector3D, up: Vector3D): void {
    this.take(viewFrom(tripleOf(position), tripleOf(look), tripleOf(up)));
  }

  /** The translation stays. */
  private turn(axis: Triple, angle: number): void {
    const m = rotation(axis, angle);
    [m[3], m[7], m[11]] = [this.m03, this.m13, this.m23];
    this.take(m);
  }

  private take(m: Affine): void {
    [this.m00, this.m01, this.m02, this.m03] = [m[0], m[1], m[2], m[3]];
    [this.m10, this.m11, this.m12, this.m13] = [m[4], m[5], m[6], m[7]];
    [this.m20, this.m21, this.m22, this.m23] = [m[8], m[9], m[10], m[11]];
  }
}

export function elementsOf(matrix: AffineTrans): number[] {
  const { m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23 } = notNull(matrix, "the matrix");
  return [m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23];
}

function twelveOf(array: Int32Array, offset: number): Int32Array {
  if (notNull(array, "the array").length - offset >= 12 && offset >= 0) return array.subarray(offset, offset + 12);
  throw new IllegalArgumentException(`an array of ${array.length} has no 12 elements from ${offset}`);
}

function joined(rows: readonly Int32Array[]): number[] {
  const elements = rows.slice(0, 3).flatMap((row) => [...notNull(row, "a row of the matrix").subarray(0, 4)]);
  if (elements.length < 12) throw new IllegalArgumentException("a matrix needs three rows of four");
  return elements;
}

/** What Motorola's class has too. */
export const AFFINE_MEMBERS = `int ${ELEMENTS.join(", ")}
    new()
    new(int[][])
    void set(int[][])
    void rotationX(int)
    void rotationY(int)
    void rotationZ(int)`;

/** Deprecated here, and the only names that Motorola's class has. */
export const AFFINE_OLD_NAMES = aliases<AffineTrans>({
  "Vector3D transPoint(Vector3D)": "transform",
  "void multiply(AffineTrans)": "mul",
  "void multiply(AffineTrans, AffineTrans)": "mul",
  "void rotationV(Vector3D, int)": "setRotation",
  "void setViewTrans(Vector3D, Vector3D, Vector3D)": "lookAt",
});

declare({
  host: AffineTrans,
  java: `class com.mascotcapsule.micro3d.v3.AffineTrans @api(mascot-3d) @cost(20)
    ${AFFINE_MEMBERS}
    new(AffineTrans)
    new(int[])
    new(int[], int)
    new(${TWELVE_INTS})
    void set(AffineTrans)
    void set(int[])
    void set(int[], int)
    void set(${TWELVE_INTS})
    void get(int[])
    void get(int[], int)
    void setIdentity()
    Vector3D transform(Vector3D)
    void mul(AffineTrans)
    void mul(AffineTrans, AffineTrans)
    void setRotation(Vector3D, int)
    void lookAt(Vector3D, Vector3D, Vector3D)`,
  natives: {
    ...AFFINE_OLD_NAMES,
    ...aliases<AffineTrans>({
      "void setRotationX(int)": "rotationX",
      "void setRotationY(int)": "rotationY",
      "void setRotationZ(int)": "rotationZ",
    }),
  },
  saved: { version: 1, fields: Object.fromEntries(ELEMENTS.map((name) => [name, "int"])) },
});
