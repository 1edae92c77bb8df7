import { dotted } from "../classfile/descriptors.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import { AbstractMethodError } from "../lang/errors.ts";
import { callJava } from "../runtime/callJava.ts";
import type { JavaClass, Method } from "../runtime/JavaClass.ts";
import { CallFrame, JavaTask } from "../runtime/JavaTask.ts";
import { toLong } from "../runtime/longs.ts";
import { classOf, isInstance } from "../runtime/objects.ts";
import { toHost, toJava } from "./conversions.ts";
import { HostClass, hostClassNamed } from "./HostClass.ts";
import type { HostMethod } from "./HostMethod.ts";

/**
 * Gives a suite's class a TypeScript method for each of the platform's that it overrides, so that the phone calls a Java
 * Canvas just as it calls any other. `findOverride` looks among the suite's own methods.
 */
export function bridgeOverrides(type: JavaClass, prototype: Value, findOverride: (key: string) => Method | undefined) {
  const overloadsByName = new Map<string, HostMethod[]>();
  for (const supertype of type.supertypes) {
    if (!(supertype instanceof HostClass)) continue;
    for (const method of supertype.overridables) {
      const known = overloadsByName.get(method.name) ?? [];
      if (!known.some(({ key }) => key === method.key)) overloadsByName.set(method.name, [...known, method]);
    }
  }
  for (const [name, overloads] of overloadsByName) {
    const bridges = overloads.map((declared) => {
      const override = findOverride(declared.key);
      return override && bridge(declared, override);
    });
    const inherited: Executable | undefined = Object.getPrototypeOf(prototype)[name];
    if (inherited && bridges.every((one) => one === undefined)) continue;
    const otherwise = inherited ?? lacking(name);
    const value = overloads.length === 1 ? (bridges[0] ?? otherwise) : chooser(overloads, bridges, otherwise);
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}

/** Stands for an abstract method that a class has not implemented. */
function lacking(name: string): Executable {
  return function (this: Value) {
    throw new AbstractMethodError(`${dotted(classOf(this).name)}.${name}`);
  };
}

function bridge(declared: HostMethod, override: Method): Executable {
  const { parameters, result } = declared.signature;
  const conversions = parameters.map((type) => (type === "Ljava/lang/Object;" ? boxed : toJava(type)));
  const convertResult = toHost(result);
  return function (this: Value, ...given: Value[]) {
    const args = [this, ...conversions.map((convert, index) => convert(given[index]))];
    if (declared.override === "callback") return new JavaTask([new CallFrame(override, args)]);
    return convertResult(callJava(new CallFrame(override, args)));
  };
}

/** Where Java passes a `Long` as an `Object`, TypeScript passes the number. */
const boxed = (value: Value): Value =>
  typeof value === "number"
    ? new (hostClassNamed("java/lang/Long") as HostClass).declared.host(toLong(value))
    : (value ?? null);

/** Java's overloads are one method in TypeScript. They are told apart by their arguments' number and types. */
function chooser(overloads: HostMethod[], bridges: (Executable | undefined)[], inherited: Executable): Executable {
  const sortOf = (type: string | undefined) =>
    type === undefined
      ? "undefined"
      : type === "Ljava/lang/String;"
        ? "string"
        : /^[L[]/.test(type)
          ? "object"
          : "number";
  return function (this: Value, ...args: Value[]) {
    const count = args.findLastIndex((arg) => arg !== undefined) + 1;
    const index = overloads.findIndex(({ signature: { parameters } }) => {
      return parameters.length === count && sortOf(parameters[0]) === typeof args[0] && fits(args[1], parameters[1]);
    });
    return (bridges[index] ?? inherited).apply(this, args);
  };
}

/** The two forms of `commandAction` differ only in the class of their second argument. */
function fits(arg: Value, descriptor: string | undefined): boolean {
  const type = descriptor?.[0] === "L" && hostClassNamed(descriptor.slice(1, -1));
  return !type || !arg || typeof arg !== "object" || isInstance(arg, type);
}
