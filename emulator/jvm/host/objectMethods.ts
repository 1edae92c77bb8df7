import type { Executable, Value } from "../declarations/Declaration.ts";
import { isString, JavaString, textOf } from "../lang/JavaString.ts";
import { callJava } from "../runtime/callJava.ts";
import { unlessThrown } from "../runtime/exceptions.ts";
import { langClass, selectorOf } from "../runtime/JavaClass.ts";
import { bindVirtual } from "./HostClass.ts";

const dispatchers = new Map<string, Executable>();

/** One of `Object`'s virtual methods, for any receiver: literals and arrays have no prototype of ours to find it on. */
export function objectMethod(key: string): Executable {
  let dispatch = dispatchers.get(key);
  if (!dispatch) {
    bindVirtual(key);
    const selector = selectorOf(key);
    const [ofString, ofObject] = ["String", "Object"].map((name) => langClass(name).findMethod(key)?.code);
    dispatch = (self, other) => (typeof self === "string" ? ofString : (self[selector] ?? ofObject))(self, other);
    dispatchers.set(key, dispatch);
  }
  return dispatch;
}

let equals: Executable | undefined;
let hashCode: Executable | undefined;
let hashOfString: Executable | undefined;
let describe: Executable | undefined;

const ask = (method: Executable, self: Value, other?: Value) =>
  callJava({ resume: () => unlessThrown(method(self, other)) });

// For the library. Each calls a Java override if there is one, so its caller is declared with `@waits`.

export function javaEquals(self: Value, other: Value): boolean {
  if (isString(self)) return textOf(self) === (other instanceof JavaString ? other.text : other);
  equals ??= objectMethod("equals(Ljava/lang/Object;)Z");
  return ask(equals, self, other) !== 0;
}

export function javaHashCode(self: Value): number {
  hashCode ??= objectMethod("hashCode()I");
  hashOfString ??= langClass("String").findMethod("hashCode()I")?.code as Executable;
  return isString(self) ? hashOfString(self) : ask(hashCode, self);
}

/** As `String.valueOf(Object)`: the very `String`, or null if that is what `toString` gave. */
export function stringOf(self: Value): Value {
  if (self === null || isString(self)) return self ?? "null";
  describe ??= objectMethod("toString()Ljava/lang/String;");
  return ask(describe, self);
}

export const javaToString = (self: Value): string => textOf(stringOf(self)) ?? "null";
