import { refuse } from "../Diagnostic.ts";
import { laterJava } from "../laterJava.ts";
import type { Expression } from "../model/code.ts";
import { fitsInt, isCastable, isNumeric, isReference, widens } from "../model/conversions.ts";
import { convertValue } from "../model/folding.ts";
import { OBJECT, STRING } from "../model/platform.ts";
import type { Type, Value } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";

const BOXES = /^java\/lang\/(Boolean|Byte|Short|Character|Integer|Long|Float|Double)$/;

const isBox = (type: Type) => type.kind === "class" && BOXES.test(type.name);

export const constant = (value: Value, type: Type, at: Span): Expression => ({ kind: "constant", type, at, value });

/** Makes a conversion that is known to be allowed. One to a wider class takes no code. */
export function convert(operand: Expression, type: Type): Expression {
  if (operand.type === type || isReference(type)) return operand;
  const { at } = operand;
  if (operand.kind === "constant") return constant(convertValue(operand.value, operand.type, type), type, at);
  return { kind: "convert", type, at, operand };
}

/** Converts a value for a variable of this type. */
export function assignable(value: Expression, type: Type, at = value.at): Expression {
  const from = value.type;
  const isSmallEnough =
    value.kind === "constant" &&
    fitsInt(from) &&
    fitsInt(type) &&
    convertValue(value.value, from, type) === value.value;
  if (isSmallEnough || widens(from, type)) return convert(value, type);
  if (isNumeric(from) && isNumeric(type)) {
    refuse(at, `incompatible types: possible lossy conversion from ${from.title} to ${type.title}`);
  }
  return refuseConversion(from, type, at);
}

export function cast(operand: Expression, type: Type, at: Span): Expression {
  if (!isCastable(operand.type, type)) refuseConversion(operand.type, type, at);
  const staysConstant = operand.kind === "constant" && (type === STRING || !isReference(type));
  return staysConstant ? { ...convert(operand, type), at } : { kind: "convert", type, at, operand };
}

export function refuseConversion(from: Type, to: Type, at: Span): never {
  refuse(at, `incompatible types: ${from.title} cannot be converted to ${to.title}${adviceOnBoxing(from, to)}`);
}

export function adviceOnBoxing(from: Type, to: Type): string {
  if (!isReference(from) && (to === OBJECT || isBox(to))) return `; ${laterJava("boxing")}`;
  return !isReference(to) && (from === OBJECT || isBox(from)) ? `; ${laterJava("unboxing")}` : "";
}
