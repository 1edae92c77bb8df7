import { type ApiClass, apiClasses, declaredClassOf } from "../../jvm/declarations/ApiClass.ts";
import type { Value } from "../../jvm/declarations/Declaration.ts";
import type { DeclaredMethod } from "../../jvm/declarations/parse.ts";
import { cpu } from "../../jvm/runtime/cpu.ts";
import { Platform } from "./Platform.ts";

// Holds TypeScript to the API levels in the declarations. Bytecode is held to them as it is linked.

/** What the standard added over the years, and so some phones lack. */
const LEVELS = ["CLDC 1.1", "MIDP 2.0", "the media API"];

const guardedLevels = new Set<string>();
const guards = new WeakSet<object>();

/** For what a level allows but a declaration cannot say, such as the value of an argument. */
export function requireApi(api: string, title: string): void {
  const platform = Platform.running();
  if (platform && !platform.apis.has(api)) platform.reportMissingApi(api, title);
}

/** Marks a member that takes or gives a float or a double, which CLDC 1.0 lacks. */
export function requireFloats(member: string): void {
  Platform.running()?.checkFloatingPoint(`${member} uses floating point`);
}

/** For a constructor that not every phone has. A constructor cannot be wrapped, as a method is. */
export function requireConstructor(newTarget: object, ...args: unknown[]): void {
  const apis = Platform.running()?.apis;
  const type = apis && !LEVELS.every((level) => apis.has(level)) && declaredClassOf(newTarget);
  if (!type) return;
  if (type.api) requireApi(type.api, type.title);
  else requireOverload(type, "new", args);
}

/** Wraps the methods that such a phone lacks. Until there is such a phone, they cost nothing. */
export function guardMethodsBeyond(apis: ReadonlySet<string>): void {
  for (const level of LEVELS.filter((one) => !apis.has(one) && !guardedLevels.has(one))) {
    guardedLevels.add(level);
    for (const type of apiClasses().filter(({ host, heading }) => typeof host === "function" && !heading.isInterface)) {
      for (const method of [type, ...type.interfaces].flatMap(({ methods }) => methods)) {
        if (levelOf(type, method) === level && !method.native && !method.marks.has("callback")) guard(type, method);
      }
    }
  }
}

const levelOf = (type: ApiClass, { marks, modifiers }: DeclaredMethod) =>
  marks.get("api") ?? (modifiers.has("static") ? type.api : undefined);

function guard(type: ApiClass, { name, modifiers }: DeclaredMethod): void {
  const isStatic = modifiers.has("static");
  const holder = isStatic ? type.host : type.host.prototype;
  const method = holder[name];
  if (name === "new" || guards.has(method)) return;
  const declarers = new Map<ApiClass, ApiClass | undefined>();
  function check(self: Value, args: readonly unknown[]): void {
    const actual = isStatic ? type : (declaredClassOf(self.constructor) ?? type);
    const declarer =
      declarers.get(actual) ?? actual.supertypes.find(({ methods }) => methods.some((other) => other.name === name));
    declarers.set(actual, declarer);
    if (declarer && !type.declaration.isPhonesOwn?.(self)) requireOverload(declarer, name, args);
  }
  function guarded(this: Value, ...args: unknown[]): unknown {
    const isFromBytecode = cpu.machine !== undefined;
    if (!isFromBytecode) check(this, args);
    return method.apply(this, args);
  }
  guards.add(guarded);
  Object.defineProperty(holder, name, { value: guarded, writable: true, configurable: true });
}

/** Java's overloads are one method in TypeScript, and only some of them may be new. */
function requireOverload(type: ApiClass, name: string, args: readonly unknown[]): void {
  const count = args.findLastIndex((arg) => arg !== undefined) + 1;
  const overloads = type.methods.filter((method) => method.name === name);
  const meant = overloads.filter(({ parameters }) => {
    return overloads.length === 1 || (parameters.length === count && fits(args[0], type, parameters[0]));
  });
  const level = meant.every((method) => levelOf(type, method)) && meant.length > 0 && levelOf(type, meant[0]);
  if (level) requireApi(level, level === type.api ? type.title : type.titleOf(meant[0]));
}

function fits(arg: unknown, declarer: ApiClass, type = ""): boolean {
  if (arg === null || arg === undefined) return true;
  if (type === "String" || typeof arg === "string") return type === "String" && typeof arg === "string";
  const host = declarer.find(type)?.host;
  return typeof host !== "function" || arg instanceof host;
}
