import type { Value } from "../declarations/Declaration.ts";
import { NegativeArraySizeException } from "../lang/errors.ts";
import { ArrayIndexOutOfBoundsException, OutOfMemoryError } from "../lang/exceptions.ts";
import { notNull } from "../lang/notNull.ts";
import { HOST_BYTES } from "../Machine.ts";
import { cpu } from "./cpu.ts";
import { JavaClass, langClass } from "./JavaClass.ts";

export const MAX_ARRAY_LENGTH = 2 ** 24;
const MAX_INNER_ARRAYS = 2 ** 19;

/** How each primitive array is kept. A long is not always a number, so `long[]` is a plain array, as `Object[]` is. */
const TYPED_ARRAYS = {
  Z: Uint8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  I: Int32Array,
  F: Float32Array,
  D: Float64Array,
};

type TypedArrayClass = (typeof TYPED_ARRAYS)[keyof typeof TYPED_ARRAYS];

/** An array of references or longs, which carries its class. */
export type PlainArray = Value[] & { type: ArrayClass };

export class ArrayClass extends JavaClass {
  readonly interfaces = [];
  readonly isInterface = false;
  /** The class of an object that has been found to fit in it. */
  lastStored: JavaClass | null = null;
  /** What the phone's heap is taken to need for each. */
  readonly elementBytes: number;

  /** `component` is undefined for an array of a primitive type. */
  constructor(
    name: string,
    readonly component: JavaClass | undefined,
    readonly typed?: TypedArrayClass,
  ) {
    super(name);
    this.elementBytes = typed?.BYTES_PER_ELEMENT ?? 4;
  }

  get superclass(): JavaClass | undefined {
    return langClass("Object");
  }

  isSubtypeOf(other: JavaClass): boolean {
    if (super.isSubtypeOf(other)) return true;
    return (
      other instanceof ArrayClass && other.component !== undefined && !!this.component?.isSubtypeOf(other.component)
    );
  }
}

/** By the descriptor of their elements. */
export const PRIMITIVE_ARRAYS: ReadonlyMap<string, ArrayClass> = new Map([
  ...Object.entries(TYPED_ARRAYS).map(([type, typed]) => [type, new ArrayClass(`[${type}`, undefined, typed)] as const),
  ["J", new ArrayClass("[J", undefined)],
]);

const CLASSES_BY_TYPED = new Map<unknown, ArrayClass>([...PRIMITIVE_ARRAYS.values()].map((type) => [type.typed, type]));
const arraysByComponent = new WeakMap<JavaClass, ArrayClass>();

export const classOfTypedArray = (array: object) => CLASSES_BY_TYPED.get(array.constructor);

export function arrayOf(component: JavaClass): ArrayClass {
  let type = arraysByComponent.get(component);
  if (!type) {
    type = new ArrayClass(component instanceof ArrayClass ? `[${component.name}` : `[L${component.name};`, component);
    arraysByComponent.set(component, type);
  }
  return type;
}

/** Makes a JavaScript array a Java one, in place. */
export function tagArray(type: ArrayClass, elements: Value[]): PlainArray {
  const array = elements as PlainArray;
  array.type = type;
  return array;
}

export function newArray(type: ArrayClass, length: number): Value {
  checkLength(length);
  const bytes = length * type.elementBytes;
  // Clearing takes time.
  cpu.fuel -= bytes >> 5;
  cpu.machine?.allocateArray(bytes, type.typed ? undefined : HOST_BYTES.array + HOST_BYTES.slot * length);
  if (type.typed) return new type.typed(length);
  const blank = type.component ? null : 0;
  const array = new Array(length);
  // `fill` is slow to start.
  for (let index = 0; index < length; index++) array[index] = blank;
  return tagArray(type, array);
}

/** Those of an array, and of the arrays in it. */
interface Lengths {
  readonly length: number;
  readonly inner: Lengths | null;
}

export function newArrays(type: ArrayClass, lengths: Lengths): Value {
  let total = 1;
  for (let level: Lengths | null = lengths; level; level = level.inner) {
    if (total > MAX_INNER_ARRAYS) throw new OutOfMemoryError(`there is no room for ${total} arrays at once`);
    if (level.length < 0) throw new NegativeArraySizeException(`${level.length}`);
    total *= level.length;
    checkLength(total);
  }
  return newCheckedArrays(type, lengths);
}

function newCheckedArrays(type: ArrayClass, { length, inner }: Lengths): Value {
  const array = newArray(type, length);
  if (inner && type.component instanceof ArrayClass) {
    for (let index = 0; index < length; index++) array[index] = newCheckedArrays(type.component, inner);
  }
  return array;
}

function checkLength(length: number): void {
  if (!(length >= 0)) throw new NegativeArraySizeException(`${length}`);
  if (length > MAX_ARRAY_LENGTH)
    throw new OutOfMemoryError(`an array may have ${MAX_ARRAY_LENGTH} elements, not ${length}`);
}

export function outOfBounds(array: Value, index: number): never {
  throw new ArrayIndexOutOfBoundsException(
    `Index ${index} out of bounds for length ${notNull(array, "the array").length}`,
  );
}
