import { OBJECT } from "./platform.ts";
import {
  BYTE,
  CHAR,
  type ClassType,
  DOUBLE,
  FLOAT,
  haveSameParameters,
  INT,
  is,
  LONG,
  SHORT,
  type Type,
} from "./types.ts";

// Chapter 5 of the language's specification.

/** Each widens to those of a higher rank. */
const RANKS = new Map<Type, number>([
  [BYTE, 1],
  [SHORT, 2],
  [CHAR, 2],
  [INT, 3],
  [LONG, 4],
  [FLOAT, 5],
  [DOUBLE, 6],
]);

const rankOf = (type: Type) => RANKS.get(type) ?? Number.NaN;

export const isNumeric = (type: Type): boolean => RANKS.has(type);
export const isIntegral = (type: Type): boolean => rankOf(type) <= rankOf(LONG);
export const isFloating = (type: Type): boolean => type === FLOAT || type === DOUBLE;
export const fitsInt = (type: Type): boolean => rankOf(type) <= rankOf(INT);
export const isReference = (type: Type): boolean => type.kind !== "primitive";

/** The type in which an operator works on numbers of these types. */
export function promote(one: Type, other: Type = INT): Type {
  const wider = rankOf(one) > rankOf(other) ? one : other;
  return fitsInt(wider) ? INT : wider;
}

/** Whether any value of one type can be passed for the other. */
export function widens(from: Type, to: Type): boolean {
  if (from === to) return true;
  if (!isReference(from) || !isReference(to)) return to !== CHAR && rankOf(from) < rankOf(to);
  if (from.kind === "null" || to === OBJECT) return true;
  if (from.kind === "array")
    return to.kind === "array" && isReference(from.element) && widens(from.element, to.element);
  return from.kind === "class" && to.kind === "class" && from.descendsFrom(to);
}

export function isCastable(from: Type, to: Type): boolean {
  if (widens(from, to) || widens(to, from) || (isNumeric(from) && isNumeric(to))) return true;
  if (from.kind === "array" && to.kind === "array") {
    return isReference(from.element) && isCastable(from.element, to.element);
  }
  if (from.kind !== "class" || to.kind !== "class") return false;
  if (is(from, "interface") && is(to, "interface")) return !disagree(from, to);
  return (is(from, "interface") && !is(to, "final")) || (is(to, "interface") && !is(from, "final"));
}

/** No class can implement two interfaces that give one method different results. */
function disagree(one: ClassType, other: ClassType): boolean {
  const [ours, theirs] = [one, other].map((type) =>
    [...type.ancestors].flatMap(({ methods }) => [...methods.values()].flat()),
  );
  return ours.some((method) =>
    theirs.some(
      (twin) => twin.name === method.name && twin.result !== method.result && haveSameParameters(twin, method),
    ),
  );
}
