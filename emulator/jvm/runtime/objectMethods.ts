import { bindVirtual } from "../host/HostClass.ts";
import { hostClassNamed } from "../host/registry.ts";
import { type Executable, selectorOf, type Value } from "./JavaClass.ts";
import { finishCall } from "./JavaTask.ts";

const dispatchers = new Map<string, Executable>();

/** One of `Object`'s virtual methods, for any receiver: strings and arrays have no prototype of ours to find it on. */
export function objectMethod(key: string): Executable {
  let dispatch = dispatchers.get(key);
  if (!dispatch) {
    bindVirtual(key);
    const selector = selectorOf(key);
    const [ofString, ofObject] = ["String", "Object"].map(
      (name) => hostClassNamed(`java/lang/${name}`)?.findMethod(key)?.code,
    );
    dispatch = (self, other) => (typeof self === "string" ? ofString : (self[selector] ?? ofObject))(self, other);
    dispatchers.set(key, dispatch);
  }
  return dispatch;
}

let equals: Executable | undefined;
let hashCode: Executable | undefined;
let describe: Executable | undefined;

// For the library. Each calls a Java override if there is one, and comes back with the answer even if that blocks.

export function javaEquals(self: Value, other: Value): boolean {
  if (typeof self === "string") return self === other;
  equals ??= objectMethod("equals(Ljava/lang/Object;)Z");
  return finishCall(equals(self, other)) !== 0;
}

export function javaHashCode(self: Value): number {
  hashCode ??= objectMethod("hashCode()I");
  return finishCall(hashCode(self));
}

/** As `String.valueOf(Object)`. */
export function javaToString(self: Value): string {
  if (self === null || typeof self === "string") return `${self}`;
  describe ??= objectMethod("toString()Ljava/lang/String;");
  return `${finishCall(describe(self))}`;
}
