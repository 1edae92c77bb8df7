import { once } from "../../kernel/journal.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import { isString, JavaString, textOf } from "../lang/JavaString.ts";
import { callJava } from "../runtime/callJava.ts";
import { unlessThrown } from "../runtime/exceptions.ts";
import { type JavaClass, langClass, selectorOf } from "../runtime/JavaClass.ts";
import { classOf } from "../runtime/objects.ts";
import { bindVirtual } from "./HostClass.ts";
import { HostMethod } from "./HostMethod.ts";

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

/** Makes the function by which the library calls one of them. Each call is a step of the journal, since its answer may change. */
function asker(key: string): Executable {
  const codeByClass = new WeakMap<JavaClass, Executable>();
  const learn = (type: JavaClass): Executable => {
    const method = type.findMethod(key);
    const dispatch = objectMethod(key);
    const code: Executable =
      method instanceof HostMethod && !method.mayBlock
        ? (self, other) => once(() => method.virtual(self, other))
        : (self, other) => callJava({ resume: () => unlessThrown(dispatch(self, other)) });
    codeByClass.set(type, code);
    return code;
  };
  return (self, other) => {
    const type = classOf(self);
    return (codeByClass.get(type) ?? learn(type))(self, other);
  };
}

const equals = asker("equals(Ljava/lang/Object;)Z");
const hashCode = asker("hashCode()I");
const describe = asker("toString()Ljava/lang/String;");
let hashOfString: Executable | undefined;

// For the library. Each calls a Java override if there is one, so its caller is declared with `@waits`.

export function javaEquals(self: Value, other: Value): boolean {
  if (isString(self)) return textOf(self) === (other instanceof JavaString ? other.text : other);
  return equals(self, other) !== 0;
}

export function javaHashCode(self: Value): number {
  hashOfString ??= langClass("String").findMethod("hashCode()I")?.code as Executable;
  return isString(self) ? hashOfString(self) : hashCode(self);
}

/** As `String.valueOf(Object)`: the very `String`, or null if that is what `toString` gave. */
export function stringOf(self: Value): Value {
  if (self === null || isString(self)) return self ?? "null";
  return describe(self);
}

export const javaToString = (self: Value): string => textOf(stringOf(self)) ?? "null";
