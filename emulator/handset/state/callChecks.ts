import type { Value } from "../../jvm/declarations/Declaration.ts";
import { HostClass } from "../../jvm/host/HostClass.ts";
import { InterruptibleWait } from "../../jvm/lang/waits.ts";
import type { Method } from "../../jvm/runtime/JavaClass.ts";
import { classOf, Unborn } from "../../jvm/runtime/objects.ts";
import { isObject, OBJECT } from "../../jvm/verifier/types.ts";
import { Callback, MethodCall } from "../../kernel/Callback.ts";
import { KernelThread } from "../../kernel/KernelThread.ts";
import { isJavaObject, JAVA_TYPES } from "./JavaTypes.ts";

/** In a frame, an object that is still being constructed passes for what it will be. */
export function fitsInFrame(value: unknown, descriptor: string): boolean {
  const types = JAVA_TYPES.current();
  if (!(value instanceof Unborn)) return types.fits(value, descriptor);
  return isObject(descriptor) && types.isA(value.type, descriptor) && types.fits(value.born ?? null, descriptor);
}

/** Whether bytecode could call the method with these, the receiver first. */
export function areArgumentsOf({ isStatic, owner, signature }: Method, args: readonly Value[]): boolean {
  const types = isStatic ? signature.parameters : [`L${owner.name};`, ...signature.parameters];
  return (
    args.length === types.length &&
    (isStatic || args[0] !== null) &&
    args.every((arg, at) => fitsInFrame(arg, types[at]))
  );
}

/** What the kernel's own forms cannot check, since the kernel knows nothing of Java. */
export function isSoundActivity(object: object): boolean {
  if (object instanceof MethodCall) return isDeclaredCallback(object.target, object.name, object.args);
  if (!(object instanceof KernelThread)) return true;
  // Only a callback can take the exception that ends such a wait.
  return object.stack.every(
    (one, at, stack) => !(one instanceof InterruptibleWait) || stack[at - 1] instanceof Callback,
  );
}

function isDeclaredCallback(target: Value, name: string, args: readonly unknown[]): boolean {
  const methods = [...classOf(target).supertypes].flatMap((type) =>
    type instanceof HostClass ? [...type.methods.values()] : [],
  );
  return methods.some(({ name: declared, override, signature: { parameters } }) => {
    const isIt = declared === name && override === "callback" && parameters.length === args.length;
    return isIt && parameters.every((type, at) => fitsCallback(args[at], type));
  });
}

/** These are TypeScript's values, on their way to Java. */
function fitsCallback(value: unknown, descriptor: string): boolean {
  if (descriptor === OBJECT) return value === null || Number.isInteger(value) || isJavaObject(value);
  return isObject(descriptor)
    ? value !== null && JAVA_TYPES.current().fits(value, descriptor)
    : typeof value === "number";
}
