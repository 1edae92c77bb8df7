import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { cross, dot, type Triple, unit } from "./engine/fixed.ts";

type Source = [from: Vector3D] | [x: number, y: number, z: number];

export class Vector3D {
  x = 0;
  y = 0;
  z = 0;

  constructor(...source: Source | []) {
    if (source.length !== 0) this.set(...source);
  }

  static innerProduct(a: Vector3D, b: Vector3D): number {
    return dot(tripleOf(a), tripleOf(b)) | 0;
  }

  static outerProduct(a: Vector3D, b: Vector3D): Vector3D {
    return new Vector3D(...cross(tripleOf(a), tripleOf(b)));
  }

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }

  getZ(): number {
    return this.z;
  }

  setX(x: number): void {
    this.x = x;
  }

  setY(y: number): void {
    this.y = y;
  }

  setZ(z: number): void {
    this.z = z;
  }

  set(...source: Source): void {
    const [x, y, z] = source.length === 1 ? tripleOf(source[0]) : source;
    this.x = x | 0;
    this.y = y | 0;
    this.z = z | 0;
  }

  unit(): void {
    this.set(...unit(tripleOf(this)));
  }

  innerProduct(other: Vector3D): number {
    return Vector3D.innerProduct(this, other);
  }

  outerProduct(other: Vector3D): void {
    this.set(...cross(tripleOf(this), tripleOf(other)));
  }
}

export function tripleOf(vector: Vector3D): Triple {
  const { x, y, z } = notNull(vector, "the vector");
  return [x, y, z];
}

/** What Motorola's class has too. */
export const VECTOR_MEMBERS = `int x, y, z
    new()
    new(int, int, int)
    int getX()
    int getY()
    int getZ()
    void setX(int)
    void setY(int)
    void setZ(int)
    void set(int, int, int)
    void unit()
    int innerProduct(Vector3D)
    void outerProduct(Vector3D)
    static int innerProduct(Vector3D, Vector3D)
    static Vector3D outerProduct(Vector3D, Vector3D)`;

declare({
  host: Vector3D,
  java: `class com.mascotcapsule.micro3d.v3.Vector3D @api(mascot-3d)
    ${VECTOR_MEMBERS}
    new(Vector3D)
    void set(Vector3D)`,
  saved: { version: 1, fields: { x: "int", y: "int", z: "int" } },
});
