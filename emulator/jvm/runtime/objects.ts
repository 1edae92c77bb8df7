import { dotted } from "../classfile/descriptors.ts";
import type { Value } from "../declarations/Declaration.ts";
import { ArrayStoreException, ClassCastException } from "../lang/errors.ts";
import { classOfTypedArray, type PlainArray } from "./arrays.ts";
import { CLASS, type JavaClass, langClass } from "./JavaClass.ts";

/** An instance of `java.lang.Object` itself, and the prototype of the classes that extend nothing else of ours. */
export class JavaObject {}

/**
 * What `new` gives for a class that extends one of ours. An ES class cannot be allocated first and constructed later, so
 * this stands in, and takes the fields that an inner class sets early, until the platform's constructor has run.
 */
export class Unborn {
  declare readonly type: JavaClass;
  declare born: Value;

  constructor(type: JavaClass) {
    this.type = type;
    this.born = undefined;
  }
}

/** Compiled code passes each copy of a new object through this after calling its constructor. */
export const born = (value: Value): Value => (value instanceof Unborn && value.born !== undefined ? value.born : value);

/** An instance of `java.lang.Class`. */
export class ClassObject {
  constructor(readonly type: JavaClass) {}
}

export function classOf(value: Value): JavaClass {
  if (typeof value === "string") return langClass("String");
  if (Array.isArray(value)) return (value as PlainArray).type;
  return value[CLASS] ?? classOfTypedArray(value) ?? langClass("Object");
}

export const isInstance = (value: Value, type: JavaClass): boolean =>
  value !== null && classOf(value).isSubtypeOf(type);

export function failCast(value: Value, type: JavaClass): never {
  throw new ClassCastException(`${dotted(classOf(value).name)} cannot be cast to ${dotted(type.name)}`);
}

export function canStore({ type }: PlainArray, value: Value): boolean {
  if (value === null) return true;
  if (type.component?.superclass === undefined && !type.component?.isInterface) return true;
  if (!isInstance(value, type.component)) return false;
  // An array class of the platform's is shared, and must not keep a phone's classes alive.
  if (type.component?.isFromSuite) type.lastStored = value[CLASS] ?? null;
  return true;
}

export function checkStore(array: PlainArray, value: Value): void {
  if (!canStore(array, value)) failStore(value);
}

export function failStore(value: Value): never {
  throw new ArrayStoreException(dotted(classOf(value).name));
}
