import { ClassFormatError } from "../lang/errors.ts";

/** What a value is to the machine: int, long, float, double, or a reference. */
export type Kind = "I" | "J" | "F" | "D" | "A";

export interface Signature {
  readonly parameters: readonly string[];
  /** A type's descriptor, or `V`. */
  readonly result: string;
}

const TYPE = /\[*(?:[BCDFIJSZ]|L[^;]+;)/y;

export function parseSignature(descriptor: string): Signature {
  const parameters: string[] = [];
  let at = 1;
  for (let type = typeAt(descriptor, at); type; type = typeAt(descriptor, at)) {
    parameters.push(type);
    at += type.length;
  }
  const result = descriptor.slice(at + 1);
  if (descriptor[0] !== "(" || descriptor[at] !== ")" || (result !== "V" && typeAt(result, 0) !== result)) {
    throw new ClassFormatError(`${descriptor} is not a method descriptor`);
  }
  if (parameters.length > 255) throw new ClassFormatError("a method has more than 255 parameters");
  return { parameters, result };
}

function typeAt(text: string, index: number): string | undefined {
  TYPE.lastIndex = index;
  return TYPE.exec(text)?.[0];
}

export function kindOf(type: string): Kind {
  const first = type[0];
  if (first === "L" || first === "[") return "A";
  return first === "J" || first === "F" || first === "D" ? first : "I";
}

/** A long or a double takes two slots. */
export const slotsOf = (kind: Kind) => (kind === "J" || kind === "D" ? 2 : 1);

/** `java/lang/String` as Java writes it. */
export const dotted = (name: string) => name.replaceAll("/", ".");

/** `java.lang.String` as a class file writes it. */
export const slashed = (name: string) => name.replaceAll(".", "/");

export const packageOf = (name: string) => name.slice(0, name.lastIndexOf("/") + 1);
