import { laterJava } from "../laterJava.ts";
import { isReference, widens } from "../model/conversions.ts";
import { isInherited, isOverridableFrom, methodsNamed, unimplementedMethods } from "../model/members.ts";
import { covers } from "../model/platform.ts";
import { CONSTRUCTOR, haveSameParameters, is, type Method, titleOf } from "../model/types.ts";
import type { DeclaredClass } from "./signatures.ts";

// Sections 8.4.6 and 9.4.1 of the language's specification.

const ACCESS_LEVELS = ["private", "package-private", "protected", "public"];

const accessOf = (method: Method) =>
  is(method, "public") ? 3 : is(method, "protected") ? 2 : is(method, "private") ? 0 : 1;

/** Reports each method that may not take the place of the one it overrides, and any abstract method left over. */
export function checkInheritance({ scope: { type, program }, methods }: DeclaredClass): void {
  const { diagnostics, allowance } = program;
  const { name } = type.declaration;
  const twinsOf = (method: Method) =>
    methodsNamed(type, method.name).filter((other) => haveSameParameters(other, method) && allowance.has(other.api));

  for (const [method, syntax] of methods) {
    for (const old of method.name === CONSTRUCTOR ? [] : twinsOf(method)) {
      const complaint = old !== method && isOverridableFrom(old, type) && whyNotOverride(method, old);
      if (complaint) diagnostics.add(syntax.name, complaint);
    }
  }

  // A method that is only inherited may still meet another here for the first time.
  const promised = (type.supertypes?.interfaces ?? [])
    .flatMap(({ ancestors }) => [...ancestors])
    .filter((one) => is(one, "interface"));
  for (const old of promised.flatMap((one) => [...one.methods.values()].flat())) {
    const method = twinsOf(old).find((other) => isInherited(other, type));
    if (!method || method === old || method.owner === type) continue;
    const complaint = (is(method, "abstract") ? whyResultsClash : whyNotOverride)(method, old);
    if (complaint) diagnostics.add(name, complaint);
  }

  const missing = is(type, "abstract") ? undefined : unimplementedMethods(type).find(({ api }) => allowance.has(api));
  if (missing?.owner === type)
    diagnostics.add(name, `${type.title} has the abstract method ${titleOf(missing)}, so it must be abstract too`);
  else if (missing)
    diagnostics.add(
      name,
      `${type.title} is not abstract, and does not override abstract method ${titleOf(missing)} in ${missing.owner.title}`,
    );
}

function cannotOverride(method: Method, old: Method): string {
  const verb = is(old.owner, "interface") && !is(method.owner, "interface") ? "implement" : "override";
  return `${titleOf(method)} in ${method.owner.title} cannot ${verb} ${titleOf(old)} in ${old.owner.title}`;
}

function whyResultsClash(method: Method, old: Method): string | undefined {
  if (method.result === old.result) return undefined;
  const advice = isReference(old.result) && widens(method.result, old.result) ? `; ${laterJava("covariance")}` : "";
  return `${cannotOverride(method, old)}: it returns ${method.result.title}, not ${old.result.title}${advice}`;
}

function whyNotOverride(method: Method, old: Method): string | undefined {
  const because = (reason: string) => `${cannotOverride(method, old)}: ${reason}`;
  if (is(old, "final")) return because("that method is final");
  if (is(method, "static") !== is(old, "static"))
    return because(`${is(old, "static") ? "that" : "this"} method is static`);
  if (accessOf(method) < accessOf(old)) return because(`it must be ${ACCESS_LEVELS[accessOf(old)]}, as that method is`);
  const extra = method.throws.find((exception) => !covers(old.throws, exception));
  return whyResultsClash(method, old) ?? (extra && because(`that method does not throw ${extra.title}`));
}
