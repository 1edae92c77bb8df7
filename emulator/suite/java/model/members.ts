import { covers } from "./platform.ts";
import { type ClassType, type Field, haveSameParameters, is, type Member, type Method } from "./types.ts";

// What a class inherits, by sections 8.2 to 8.5 of the language's specification.

/** Whether `heir` has a member of one of its ancestors as its own. */
export function isInherited(member: Pick<Member, "owner" | "flags">, heir: ClassType): boolean {
  if (member.owner === heir || is(member, "public") || is(member, "protected")) return true;
  if (is(member, "private")) return false;
  for (let type: ClassType | undefined = heir; type && type !== member.owner; type = type.superclass) {
    if (type.packageName !== member.owner.packageName) return false;
  }
  return true;
}

/** What the ancestors of a class declare under one name, less what a nearer declaration hides. */
function unhidden<Found>(type: ClassType, declaredIn: (ancestor: ClassType) => Found | undefined): Found[] {
  const own = declaredIn(type);
  if (own) return [own];
  const owners: ClassType[] = [];
  for (const ancestor of type.ancestors) if (declaredIn(ancestor)) owners.push(ancestor);
  return owners
    .filter((owner) => !owners.some((other) => other !== owner && other.descendsFrom(owner)))
    .flatMap((owner) => declaredIn(owner) ?? []);
}

/** Inherited or not. */
export const fieldsNamed = (type: ClassType, name: string): Field[] => unhidden(type, ({ fields }) => fields.get(name));

/** Inherited or not. */
export const classesNamed = (type: ClassType, name: string): ClassType[] =>
  unhidden(type, ({ memberClasses }) => memberClasses.get(name));

/** Every method of that name in a class and its ancestors, nearest first. */
export function methodsNamed(type: ClassType, name: string): Method[] {
  const found: Method[] = [];
  for (const ancestor of type.ancestors) found.push(...(ancestor.methods.get(name) ?? []));
  return found;
}

/** Keeps the first of each signature. If that is abstract, it may throw only what all its abstract twins may. */
export function withoutOverridden(methods: readonly Method[]): Method[] {
  const kept: Method[] = [];
  for (const method of methods) {
    const index = kept.findIndex((other) => haveSameParameters(other, method));
    if (index < 0) kept.push(method);
    else if (is(kept[index], "abstract") && is(method, "abstract")) {
      const [ours, theirs] = [kept[index].throws, method.throws];
      const throws = [...ours, ...theirs].filter((type) => covers(ours, type) && covers(theirs, type));
      kept[index] = { ...kept[index], throws };
    }
  }
  return kept;
}

/** The abstract methods among a class's ancestors that nothing nearer has given code. */
export function unimplementedMethods(type: ClassType): Method[] {
  const abstracts = [...type.ancestors]
    .filter((ancestor) => is(ancestor, "abstract"))
    .flatMap(({ methods }) => [...methods.values()].flat())
    .filter((method) => is(method, "abstract"));
  return abstracts.filter((method) => {
    const overrides = (other: Method) =>
      haveSameParameters(other, method) &&
      (is(method.owner, "interface") ? isInherited(other, type) : isOverridableFrom(method, other.owner));
    return methodsNamed(type, method.name).find(overrides) === method;
  });
}

export const isOverridableFrom = (method: Method, type: ClassType): boolean =>
  is(method, "public") ||
  is(method, "protected") ||
  (!is(method, "private") && method.owner.packageName === type.packageName);
