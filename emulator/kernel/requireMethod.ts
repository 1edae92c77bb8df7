import { MidletMistake } from "./MidletMistake.ts";

/** Types are not checked, so a class can lack a method that Java would have made it write. Returns `target`. */
export function requireMethod<Target extends object>(target: Target, name: keyof Target & string): Target {
  if (typeof target[name] === "function") return target;
  const twin = namesOf(target).find((other) => other !== name && other.toLowerCase() === name.toLowerCase());
  const advice = twin ? `It has ${twin}(), and capitals matter: write ${name}` : "Add one, or check its spelling";
  const owner = target.constructor?.name.replace(/^Object$/, "") || "an object";
  throw new MidletMistake(`the phone calls ${name}(), and ${owner} has no such method. ${advice}`);
}

function namesOf(object: object | null): string[] {
  return object ? [...Object.getOwnPropertyNames(object), ...namesOf(Object.getPrototypeOf(object))] : [];
}
