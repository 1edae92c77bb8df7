import { dotted } from "../classfile/descriptors.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import { AbstractMethodError, IncompatibleClassChangeError } from "../lang/errors.ts";
import { CLASS, type JavaClass, type Method } from "../runtime/JavaClass.ts";
import { classOf, isInstance } from "../runtime/objects.ts";

/** Past this many classes of receiver, a call is not worth telling apart. */
export const MOST_RECEIVERS = 8;

/** One call in a method's code, and how it reaches its callee. */
export class CallSite {
  /** The classes of receiver that the interpreter has seen, up to one too many. */
  readonly receivers: JavaClass[] = [];
  private bridge: Executable | undefined;

  constructor(
    readonly method: Method,
    /** The receiver's property to call, if the call is virtual. */
    readonly selector: string | undefined,
    /** For a method of the platform's that needs no dispatch. Making a bridge takes time, so it waits for a call. */
    private readonly makeBridge?: () => Executable,
  ) {}

  /** The function to call, if that is always the same. */
  get fixed(): Executable | undefined {
    this.bridge ??= this.makeBridge?.();
    return this.bridge;
  }

  /** Stands in for a method that the receiver lacks. Even verified code may pass any object for an interface. */
  readonly fail = (self: Value): never => {
    const { owner, key } = this.method;
    const name = dotted(classOf(self).name);
    if (isInstance(self, owner)) throw new AbstractMethodError(`${name}.${key}`);
    throw new IncompatibleClassChangeError(`${name} does not implement ${dotted(owner.name)}`);
  };

  call(args: Value[]): Value {
    if (this.selector === undefined) return (this.fixed ?? this.method.code)(...args);
    const type = args[0][CLASS];
    if (this.receivers.length <= MOST_RECEIVERS && !this.receivers.includes(type)) this.receivers.push(type);
    const target = args[0][this.selector];
    return (this.method.owner.isInterface ? (target ?? this.fail) : target)(...args);
  }
}
