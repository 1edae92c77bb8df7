import { dotted } from "../classfile/descriptors.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import { HostMethod } from "../host/HostMethod.ts";
import { objectMethod } from "../host/objectMethods.ts";
import { AbstractMethodError, IncompatibleClassChangeError } from "../lang/errors.ts";
import { CLASS, type JavaClass, type Method } from "../runtime/JavaClass.ts";
import { classOf, isInstance } from "../runtime/objects.ts";

/** Past this many classes of receiver, a call is not worth telling apart. */
export const MOST_RECEIVERS = 8;

/**
 * - `exact`: that very method.
 * - `virtual`: the receiver's, by its selector.
 * - `sealed`: the receiver's, whose class is sure to be one of ours.
 * - `object`: a method of `Object`, whose receiver may be a string or an array.
 */
export type Dispatch = "exact" | "virtual" | "sealed" | "object";

/** One call in a method's code, and how it reaches its callee. */
export class CallSite {
  /** The classes of receiver that the interpreter has seen, up to one too many. */
  readonly receivers: JavaClass[] = [];
  /** The receiver's property to call, if the call is virtual. */
  readonly selector: string | undefined;
  private bridge: Executable | undefined;

  constructor(
    readonly method: Method,
    readonly dispatch: Dispatch,
  ) {
    this.selector = dispatch === "virtual" ? method.selector : undefined;
  }

  /** The function to call, if that is always the same. Making a bridge takes time, so it waits for a call. */
  get fixed(): Executable | undefined {
    const { method, dispatch } = this;
    if (this.bridge || dispatch === "virtual" || !(method instanceof HostMethod)) return this.bridge;
    this.bridge =
      dispatch === "exact" ? method.code : dispatch === "sealed" ? method.virtual : objectMethod(method.key);
    return this.bridge;
  }

  /** Stands in for a method that the receiver lacks. Even verified code may pass any object for an interface. */
  fail(self: Value): never {
    const { owner, key } = this.method;
    const name = dotted(classOf(self).name);
    if (isInstance(self, owner)) throw new AbstractMethodError(`${name}.${key}`);
    throw new IncompatibleClassChangeError(`${name} does not implement ${dotted(owner.name)}`);
  }

  /** The function that the interpreter is to call, given the first argument. */
  targetFor(self: Value): Executable {
    if (this.selector === undefined) return this.fixed ?? this.method.code;
    const type = self[CLASS];
    if (this.receivers.length <= MOST_RECEIVERS && !this.receivers.includes(type)) this.receivers.push(type);
    const target = self[this.selector];
    return target === undefined && this.method.owner.isInterface ? this.fail(self) : target;
  }
}
