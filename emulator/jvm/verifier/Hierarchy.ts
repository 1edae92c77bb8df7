import { classNameOf, isArray, isObject, OBJECT, type ObjectType, type Type } from "./types.ts";

export interface Lineage {
  /** Null for `java/lang/Object`. */
  readonly superclass: string | null;
  readonly isInterface: boolean;
}

/** Looks a class up by a name such as `java/lang/String`. Whatever involves one that is missing is taken on trust. */
export type Hierarchy = (className: string) => Lineage | undefined;

/** A class and its superclasses, nearest first. Undefined if one is missing, or if they go round in a circle. */
function ancestryOf(type: ObjectType, hierarchy: Hierarchy): string[] | undefined {
  const names = new Set<string>();
  for (let name: string | null = classNameOf(type); name !== null; ) {
    const lineage = hierarchy(name);
    if (!lineage || names.has(name)) return undefined;
    names.add(name);
    name = lineage.superclass;
  }
  return [...names];
}

/** As in the specification, any object passes for any interface: that is checked when a method of it is called. */
export function isAssignable(from: Type, to: Type, hierarchy: Hierarchy): boolean {
  if (from === to) return true;
  if (!isObject(to) || !isObject(from)) return isObject(to) && from === "null";
  if (to === OBJECT) return true;
  if (isArray(to)) {
    const [given, wanted] = [from.slice(1), to.slice(1)];
    return isArray(from) && isObject(given) && isObject(wanted) && isAssignable(given, wanted, hierarchy);
  }
  const target = hierarchy(classNameOf(to));
  if (!target) return true;
  if (isArray(from)) return to === "Ljava/lang/Cloneable;" || to === "Ljava/io/Serializable;";
  return target.isInterface || (ancestryOf(from, hierarchy)?.includes(classNameOf(to)) ?? true);
}

/** The most that can be said of a value which is one or the other. */
export function mergeTypes(one: Type, other: Type, hierarchy: Hierarchy): Type {
  if (one === other) return one;
  if (isObject(one) && isObject(other)) return commonSupertype(one, other, hierarchy);
  if (one === "null" && isObject(other)) return other;
  return other === "null" && isObject(one) ? one : "top";
}

function commonSupertype(one: ObjectType, other: ObjectType, hierarchy: Hierarchy): ObjectType {
  if (one === OBJECT || other === OBJECT || isArray(one) !== isArray(other)) return OBJECT;
  if (isArray(one)) {
    const [first, second] = [one.slice(1), other.slice(1)];
    return isObject(first) && isObject(second) ? `[${commonSupertype(first, second, hierarchy)}` : OBJECT;
  }
  const [ours, theirs] = [ancestryOf(one, hierarchy), ancestryOf(other, hierarchy)];
  // The missing class stands for both, so that what follows is trusted as well.
  if (!ours || !theirs) return ours ? other : one;
  return `L${ours.find((name) => theirs.includes(name)) ?? classNameOf(OBJECT)};`;
}
