import { type Failure, Wait } from "../../kernel/Activity.ts";
import { Kernel } from "../../kernel/Kernel.ts";
import { dotted } from "../classfile/descriptors.ts";
import { ExceptionInInitializerError } from "../lang/errors.ts";
import { JavaError, NoClassDefFoundError } from "../lang/exceptions.ts";
import { cpu, type Frame } from "./cpu.ts";
import { asThrowable, unlessThrown } from "./exceptions.ts";
import type { JavaClass } from "./JavaClass.ts";
import { isSuiteClass, type LoadedClass } from "./loaded.ts";

export const needsInitialising = (type: JavaClass): type is LoadedClass => isSuiteClass(type) && !type.isReady;

/**
 * Runs a class's static initialiser if no one has. It is an ordinary call, which can block; then this returns true, and
 * the caller saves itself so as to try again.
 */
export function initialise(type: LoadedClass): boolean {
  const thread = Kernel.current().runningThread ?? null;
  if (type.hasFailed) throw new NoClassDefFoundError(`Could not initialize class ${dotted(type.name)}`);
  if (type.initialiser === undefined && !type.isReady) {
    type.initialiser = thread;
    new InitialiserFrame(type).resume(undefined, undefined);
  } else if (!type.isReady && type.initialiser !== thread) cpu.suspend(new InitialiserWait(type));
  return cpu.unwinding;
}

/** Initialises a class on behalf of the frame below it. */
export class NeedClassFrame implements Frame {
  constructor(readonly type: LoadedClass) {}

  resume(_result: unknown, thrown: Failure | undefined): void {
    if (thrown) throw thrown.error;
    if (initialise(this.type)) cpu.unwound.push(this);
  }
}

export class InitialiserFrame implements Frame {
  private hasCalled = false;

  constructor(readonly type: LoadedClass) {}

  resume(_result: unknown, thrown: Failure | undefined): void {
    const { type } = this;
    try {
      if (thrown) throw thrown.error;
      if (!this.hasCalled) this.call();
    } catch (error) {
      type.hasFailed = true;
      type.initialiser = undefined;
      const cause = asThrowable(error);
      if (!cause || cause instanceof JavaError) throw error;
      throw Object.assign(new ExceptionInInitializerError(`${cause}`), { stack: cause.stack });
    }
    if (cpu.unwinding) cpu.unwound.push(this);
    else {
      type.isReady = true;
      type.initialiser = undefined;
    }
  }

  private call(): void {
    const { type } = this;
    const { superclass } = type;
    if (!type.vm.isVisible(superclass) && superclass.need) {
      type.vm.machine.reportMissing(superclass.need.api, superclass.need.title);
    }
    if (needsInitialising(superclass) && initialise(superclass)) return;
    this.hasCalled = true;
    unlessThrown(type.ownMethod("<clinit>()V")?.code());
  }
}

export class InitialiserWait extends Wait {
  constructor(private readonly type: LoadedClass) {
    super();
  }

  get reason(): string {
    return "class initialisation";
  }

  readyAt(): number {
    return this.type.initialiser === undefined ? 0 : Infinity;
  }
}
