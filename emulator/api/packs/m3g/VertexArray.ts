import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException, IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { checkArgument, constantIn, fillIn, longEnough, type Numbers, type Room, reserve } from "./arguments.ts";
import { Cache } from "./Cache.ts";
import { MOST_VERTICES } from "./limits.ts";
import { addFields, Object3D, type Object3DState } from "./Object3D.ts";

export interface VertexArrayState extends Object3DState {
  components: number;
  values: Int8Array | Int16Array;
}

export class VertexArray extends Object3D {
  /** @internal */
  declare readonly [internal]: VertexArrayState;

  constructor(numVertices: number, numComponents: number, componentSize: number) {
    super();
    constantIn(numVertices, 1, MOST_VERTICES, "number of vertices");
    constantIn(numComponents, 2, 4, "number of components");
    constantIn(componentSize, 1, 2, "size of a component");
    const length = numVertices * numComponents;
    reserve(length * componentSize);
    addFields<VertexArray>(this, {
      components: numComponents,
      values: componentSize === 1 ? new Int8Array(length) : new Int16Array(length),
    });
  }

  set(firstVertex: number, numVertices: number, values: Numbers): void {
    const range = rangeIn(this, firstVertex, numVertices, values);
    for (let at = 0; at < range.length; at++) range[at] = values[at];
    DECODED.forget(this);
  }

  get(firstVertex: number, numVertices: number, values: Room): void {
    fillIn(values, rangeIn(this, firstVertex, numVertices, values));
  }

  getVertexCount(): number {
    return vertexCountOf(this);
  }

  getComponentCount(): number {
    return this[internal].components;
  }

  getComponentType(): number {
    return this[internal].values.BYTES_PER_ELEMENT;
  }
}

/** @internal */
export const vertexCountOf = ({ [internal]: { values, components } }: VertexArray) => values.length / components;

/** The values as floats. It is a new array after each change, so other caches may use it as their key. */
export const DECODED = new Cache((array: VertexArray) => new Float32Array(array[internal].values));

/** A plain array of TypeScript's suits either size of component. */
function rangeIn(array: VertexArray, first: number, count: number, other: Numbers): Int8Array | Int16Array {
  const { values, components } = array[internal];
  const size = values.BYTES_PER_ELEMENT;
  if (((notNull(other, "the array") as Partial<Int8Array>).BYTES_PER_ELEMENT ?? size) !== size) {
    throw new IllegalStateException(`the vertex array has components of ${8 * size} bits`);
  }
  checkArgument(count >= 0, `there cannot be ${count} vertices`);
  longEnough(other, count * components);
  if (first < 0 || first + count > vertexCountOf(array)) {
    throw new IndexOutOfBoundsException(`${count} vertices from ${first} are not among ${vertexCountOf(array)}`);
  }
  charge("pixel", count * components);
  return values.subarray(first * components, (first + count) * components);
}

declare({
  host: VertexArray,
  java: `class javax.microedition.m3g.VertexArray extends Object3D @api(jsr184)
    new(int, int, int)
    void set(int, int, byte[])
    void set(int, int, short[])
    void get(int, int, byte[])
    void get(int, int, short[])
    int getVertexCount()
    int getComponentCount()
    int getComponentType()`,
  saved: {
    version: 1,
    fields: { [internal]: { components: "2..4", values: "Int8Array|Int16Array" } },
    check: ({ [internal]: { values, components } }) => values.length > 0 && values.length % components === 0,
  },
});
