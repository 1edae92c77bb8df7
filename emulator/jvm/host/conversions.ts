import type { Value } from "../declarations/Declaration.ts";
import { textOf } from "../lang/JavaString.ts";
import { type ArrayClass, arrayOf, PRIMITIVE_ARRAYS, tagArray } from "../runtime/arrays.ts";
import { type JavaClass, platformClasses } from "../runtime/JavaClass.ts";
import { toLong } from "../runtime/longs.ts";

export type Conversion = (value: Value) => Value;

export const STRING = "Ljava/lang/String;";
export const STRINGS = `[${STRING}`;

export const same: Conversion = (value) => value;
const asBoolean: Conversion = (value) => value !== 0;
const asBit: Conversion = (value) => (value ? 1 : 0);
const asInt: Conversion = (value) => value | 0;
const asChar: Conversion = (value) => (typeof value === "string" ? value.charCodeAt(0) : value | 0);
const asTexts: Conversion = (strings) => strings?.map(textOf) ?? null;
const asReference: Conversion = (value) => value ?? null;

/** For a Java value of this type, on its way to TypeScript. */
export function toHost(descriptor: string): Conversion {
  return descriptor === "Z" ? asBoolean : descriptor === STRING ? textOf : descriptor === STRINGS ? asTexts : same;
}

/** For a value from TypeScript that Java takes to be of this type. A string becomes the interned one. */
export function toJava(descriptor: string): Conversion {
  const [first] = descriptor;
  if (first === "[") return asArray(hostArrayClass(descriptor));
  if (first === "L") return asReference;
  if (first === "V" || first === "D") return same;
  return first === "Z" ? asBit : first === "C" ? asChar : first === "J" ? toLong : first === "F" ? Math.fround : asInt;
}

function hostArrayClass(descriptor: string): ArrayClass {
  const element = descriptor.slice(1);
  if (element[0] === "[") return arrayOf(hostArrayClass(element));
  return PRIMITIVE_ARRAYS.get(element) ?? arrayOf(platformClasses.get(element.slice(1, -1)) as JavaClass);
}

function asArray(type: ArrayClass): Conversion {
  const { typed } = type;
  return (value) => {
    if (value === null || value === undefined) return null;
    if (!typed) return value.type ? value : tagArray(type, [...value]);
    return value instanceof typed ? value : new typed(value);
  };
}
