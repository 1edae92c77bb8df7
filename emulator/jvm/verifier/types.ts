import { dotted, kindOf } from "../classfile/descriptors.ts";
import { VerifyError } from "../lang/errors.ts";

/** The descriptor of a class or an array. */
export type ObjectType = `L${string};` | `[${string}`;

/** An object whose constructor has yet to be called: a constructor's own, or the one from the `new` at that position. */
export type UninitialisedType = "uninitialised:this" | `uninitialised:${number}`;

/**
 * What is known of a value, on every path that leads to an instruction. `I` stands for all that is no wider than an int,
 * and `top` for what cannot be used. An `address` is what `jsr` pushes, with where it leads if that is known.
 */
export type Type =
  ("I" | "J" | "F" | "D" | "null" | "top" | "address" | `address:${number}`) | ObjectType | UninitialisedType;

/** The types before an instruction runs. */
export interface TypeFrame {
  /** By slot, so a long or a double is followed by `top`. Any slot past the end is `top` too. */
  readonly locals: readonly Type[];
  /** From the bottom, with one entry for each value, however wide. */
  readonly stack: readonly Type[];
  /** In a constructor, whether some path gets here without calling another. */
  readonly owesConstructorCall: boolean;
}

export const OBJECT = "Ljava/lang/Object;";
export const THROWABLE = "Ljava/lang/Throwable;";

const FIELD_DESCRIPTOR = /^\[{0,255}(?:[BCDFIJSZ]|L[^;]+;)$/;

export const isObject = (type: string): type is ObjectType => type[0] === "L" || type[0] === "[";
export const isArray = (type: string): boolean => type[0] === "[";
export const isUninitialised = (type: Type): type is UninitialisedType => type.startsWith("uninitialised");
export const isAddress = (type: Type): boolean => type.startsWith("address");
export const isReference = (type: Type): boolean => type === "null" || isObject(type) || isUninitialised(type);
export const isWide = (type: Type | undefined): boolean => type === "J" || type === "D";

/** The position in `uninitialised:12` or `address:12`. */
export const positionIn = (type: Type): number => Number(type.slice(type.indexOf(":") + 1));

/** As the constant pool has it: `java/lang/String`, or the descriptor of an array. */
export const classNameOf = (type: ObjectType): string => (isArray(type) ? type : type.slice(1, -1));

export function typeOfDescriptor(descriptor: string): Type {
  if (!FIELD_DESCRIPTOR.test(descriptor)) throw new VerifyError(`names the malformed type ${descriptor}`);
  const kind = kindOf(descriptor);
  return kind === "A" ? (descriptor as ObjectType) : kind;
}

export const typeOfClass = (name: string) => typeOfDescriptor(isArray(name) ? name : `L${name};`) as ObjectType;

const WORDS: Readonly<Record<string, string>> = {
  ...{ Z: "boolean", B: "byte", C: "char", S: "short", I: "int", J: "long", F: "float", D: "double" },
  ...{ null: "null", top: "no usable value", address: "a return address", uninitialised: "an unconstructed object" },
};

/** For a message. */
export function describeType(type: string): string {
  if (isArray(type)) return `${describeType(type.slice(1))}[]`;
  return isObject(type) ? dotted(classNameOf(type)) : WORDS[type.split(":")[0]];
}
