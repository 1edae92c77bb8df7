import { refuse } from "../Diagnostic.ts";
import type { Expression, Variable } from "../model/code.ts";
import { fitsInt, isCastable, isIntegral, isNumeric, isReference, promote, widens } from "../model/conversions.ts";
import { convertValue, foldArithmetic, foldComparison, foldNegation, textOf } from "../model/folding.ts";
import { STRING } from "../model/platform.ts";
import { BOOLEAN, BYTE, INT, SHORT, type Type } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import { constant, convert } from "./coercion.ts";

/** A class file has two bytes for the length of a string. */
const MAX_STRING = 0xffff;

const isShift = (operator: string) => operator === "<<" || operator.startsWith(">>");

function refuseOperands(operator: string, left: Expression, right: Expression, at: Span): never {
  refuse(at, `bad operand types for '${operator}': ${left.type.title} and ${right.type.title}`);
}

function refuseOperand(operator: string, { type }: Expression, at: Span): never {
  refuse(at, `bad operand type for '${operator}': ${type.title}`);
}

export function unary(operator: string, operand: Expression, at: Span): Expression {
  if (operator === "!") {
    if (operand.type !== BOOLEAN) refuseOperand(operator, operand, at);
    return operand.kind === "constant"
      ? constant(!operand.value, BOOLEAN, at)
      : { kind: "not", type: BOOLEAN, at, operand };
  }
  if (!(operator === "~" ? isIntegral : isNumeric)(operand.type)) refuseOperand(operator, operand, at);
  if (operator === "~") return binary("^", operand, constant(-1, INT, at), at);
  const type = promote(operand.type);
  if (operand.kind !== "constant") return { kind: operator === "-" ? "negate" : "convert", type, at, operand };
  return constant(operator === "-" ? foldNegation(operand.value, type) : operand.value, type, at);
}

export function binary(operator: string, left: Expression, right: Expression, at: Span): Expression {
  if (operator === "+" && (left.type === STRING || right.type === STRING)) return concatenation(left, right, at);
  if (operator === "&&" || operator === "||") return logical(operator, left, right, at);
  if (/^([=!]=|[<>]=?)$/.test(operator)) return comparison(operator, left, right, at);
  const type = workingType(operator, left, right) ?? refuseOperands(operator, left, right, at);
  const [one, other] = [convert(left, type), convert(right, isShift(operator) ? INT : type)];
  const isConstant = one.kind === "constant" && other.kind === "constant";
  const value = isConstant ? foldArithmetic(operator, one.value, other.value, type) : undefined;
  return value === undefined
    ? { kind: "arithmetic", type, at, operator, left: one, right: other }
    : constant(value, type, at);
}

function workingType(operator: string, { type: left }: Expression, { type: right }: Expression): Type | undefined {
  if ("+-*/%".includes(operator)) return isNumeric(left) && isNumeric(right) ? promote(left, right) : undefined;
  if (isIntegral(left) && isIntegral(right)) return isShift(operator) ? promote(left) : promote(left, right);
  return left === BOOLEAN && right === BOOLEAN && !isShift(operator) ? BOOLEAN : undefined;
}

function logical(operator: string, left: Expression, right: Expression, at: Span): Expression {
  if (left.type !== BOOLEAN || right.type !== BOOLEAN) refuseOperands(operator, left, right, at);
  if (left.kind !== "constant" || right.kind !== "constant")
    return { kind: "logical", type: BOOLEAN, at, operator, left, right };
  return constant(operator === "&&" ? left.value && right.value : left.value || right.value, BOOLEAN, at);
}

function comparison(operator: string, one: Expression, other: Expression, at: Span): Expression {
  const areNumbers = isNumeric(one.type) && isNumeric(other.type);
  if (!areNumbers && !/^[=!]=$/.test(operator)) refuseOperands(operator, one, other, at);
  if (!isCastable(one.type, other.type)) refuse(at, `incomparable types: ${one.type.title} and ${other.type.title}`);
  const [left, right] = [one, other].map((side) => (areNumbers ? convert(side, promote(one.type, other.type)) : side));
  return left.kind === "constant" && right.kind === "constant"
    ? constant(foldComparison(operator, left.value, right.value), BOOLEAN, at)
    : { kind: "compare", type: BOOLEAN, at, operator, left, right };
}

const asText = (part: Expression) =>
  part.kind === "constant" ? constant(textOf(part.value, part.type), STRING, part.at) : part;

function concatenation(left: Expression, right: Expression, at: Span): Expression {
  const parts = left.kind === "concat" ? [...left.parts] : [asText(left)];
  const [last, next] = [parts[parts.length - 1], asText(right)];
  const joined = last.kind === "constant" && next.kind === "constant" ? `${last.value}${next.value}` : undefined;
  if (joined === undefined) parts.push(next);
  else if (joined.length > MAX_STRING) refuse(at, "constant string too long");
  else parts[parts.length - 1] = constant(joined, STRING, at);
  return parts.length === 1 ? parts[0] : { kind: "concat", type: STRING, at, parts };
}

/** `target += value` and its kin. `operator` is without the `=`. */
export function compoundAssignment(operator: string, target: Variable, value: Expression, at: Span): Expression {
  const update = { kind: "update", type: target.type, at, target, operator, givesOld: false } as const;
  if (operator === "+" && target.type === STRING) return { ...update, value: asText(value), working: STRING };
  const working = workingType(operator, target, value) ?? refuseOperands(`${operator}=`, target, value, at);
  return { ...update, value: convert(value, isShift(operator) ? INT : working), working };
}

export function increment(operator: string, target: Variable, givesOld: boolean, at: Span): Expression {
  if (!isNumeric(target.type)) refuseOperand(operator + operator, target, at);
  const working = promote(target.type);
  const value = convert(constant(1, INT, at), working);
  return { kind: "update", type: target.type, at, target, operator, value, working, givesOld };
}

export function conditional(test: Expression, one: Expression, other: Expression, at: Span): Expression {
  const type =
    commonType(one, other) ??
    refuse(at, `incompatible types in '?:': ${one.type.title} and ${other.type.title}; cast one of them`);
  const [whenTrue, whenFalse] = [convert(one, type), convert(other, type)];
  if (test.kind === "constant" && whenTrue.kind === "constant" && whenFalse.kind === "constant") {
    return constant(test.value ? whenTrue.value : whenFalse.value, type, at);
  }
  return { kind: "conditional", type, at, test, whenTrue, whenFalse };
}

/** Section 15.25 of the language's specification. */
function commonType(one: Expression, other: Expression): Type | undefined {
  const [a, b] = [one.type, other.type];
  if (a === b) return a;
  if (isReference(a) && isReference(b)) return widens(a, b) ? b : widens(b, a) ? a : undefined;
  if (!isNumeric(a) || !isNumeric(b)) return undefined;
  if ((a === BYTE && b === SHORT) || (a === SHORT && b === BYTE)) return SHORT;
  const fitsIn = (side: Expression, type: Type) =>
    side.kind === "constant" &&
    side.type === INT &&
    fitsInt(type) &&
    convertValue(side.value, INT, type) === side.value;
  return fitsIn(other, a) ? a : fitsIn(one, b) ? b : promote(a, b);
}
