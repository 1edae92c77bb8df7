import type { Failure, Wait } from "../../kernel/Activity.ts";
import { HUNG } from "../../kernel/Callback.ts";
import { Kernel } from "../../kernel/Kernel.ts";
import type { Source } from "../../kernel/Source.ts";
import type { Value } from "../declarations/Declaration.ts";
import { StackOverflowError } from "../lang/errors.ts";
import { MAX_LINES } from "../lang/places.ts";
import { cpu, type Frame } from "./cpu.ts";
import { diagnose } from "./diagnose.ts";
import { asThrowable, unlessThrown } from "./exceptions.ts";
import { findDeadlock, freezesPhone, LONGEST_FREEZE_MS } from "./hangs.ts";
import type { Method } from "./JavaClass.ts";
import { currentVm } from "./loaded.ts";
import { findContended } from "./monitors.ts";
import { describeStack, ENGINE_FRAMES, setTraceDepth } from "./stackTrace.ts";

/** How long a thread runs before the others get a turn, in virtual time. */
const TURN_MS = 20;
/** A callback's first turn. Games count on finishing `startApp` or `keyPressed` before they are painted. */
const FIRST_TURN_OF_CALLBACK_MS = 500;
/** Suspended frames leave JavaScript's stack, so its own limit would never stop a recursion that is slow enough. */
const MAX_FRAMES = 20_000;

/** A call that has not begun. */
export class CallFrame implements Frame {
  constructor(
    readonly method: Method,
    readonly args: Value[],
  ) {}

  get source(): Source | undefined {
    return this.method.start;
  }

  resume(_result: Value, thrown: Failure | undefined): Value {
    if (thrown) throw thrown.error;
    return unlessThrown(this.method.code(...this.args));
  }
}

/** A Java call stack, which the kernel drives as it does a generator. Between slices it is nothing but its frames. */
export class JavaTask implements IterableIterator<Wait, void, void> {
  result: Value;
  /** Since when it has kept the player from the game, if it does. */
  frozenSince: number | undefined;
  private hasBegun = false;

  /** The innermost frame is the last. */
  constructor(readonly frames: Frame[]) {}

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Wait, void> {
    return this.step(undefined);
  }

  throw(error: unknown): IteratorResult<Wait, void> {
    return this.step({ error });
  }

  /** Takes over the frames that have just been unwound, and returns what they wait for. */
  adoptUnwound(): Wait | undefined {
    const { unwound, wait } = cpu;
    for (let frame = unwound.pop(); frame; frame = unwound.pop()) this.frames.push(frame);
    cpu.unwinding = false;
    cpu.wait = undefined;
    return wait;
  }

  /** Runs until it has to wait, and returns for what. */
  run(failure: Failure | undefined): Wait | undefined {
    const kernel = Kernel.current();
    const isFirstTurnOfCallback = !this.hasBegun && kernel.runningThread?.lane !== "midlet";
    this.hasBegun = true;
    takeCpu(kernel, isFirstTurnOfCallback ? FIRST_TURN_OF_CALLBACK_MS : TURN_MS);
    const traceDepth = setTraceDepth(ENGINE_FRAMES);
    try {
      return this.runFrames(this.frames.length > MAX_FRAMES ? { error: new StackOverflowError() } : failure);
    } finally {
      cpu.release();
      setTraceDepth(traceDepth);
    }
  }

  private step(failure: Failure | undefined): IteratorResult<Wait, void> {
    const kernel = Kernel.current();
    try {
      if (!this.hasBegun) this.tellSource(kernel);
      const wait = this.run(failure);
      if (wait) this.tellSource(kernel);
      this.watchForHang(kernel, wait);
      return wait ? { done: false, value: wait } : { done: true, value: undefined };
    } catch (escaped) {
      const error = diagnose(escaped);
      this.frozenSince = undefined;
      // Only a fault of the emulator's own skips the handlers that leave monitors.
      if (kernel.runningThread?.stack.length === 1) kernel.runningThread.locks.length = 0;
      if (error instanceof Error) error.stack = describeStack(error);
      throw error;
    }
  }

  private tellSource({ trace }: Kernel): void {
    const source = trace.wantsActivity && this.frames.findLast((frame) => frame.source)?.source;
    if (source) trace.record({ type: "source", source });
  }

  private watchForHang(kernel: Kernel, wait: Wait | undefined): void {
    const { now } = kernel.clock;
    const { machine } = currentVm();
    this.frozenSince = freezesPhone(kernel, machine, wait) ? (this.frozenSince ?? now) : undefined;
    const longest = LONGEST_FREEZE_MS * (machine.patience ?? 1);
    const circle = findDeadlock(kernel, wait);
    if (circle) this.reportHang(kernel, `${circle.join(" and ")} each wait for a monitor that another of them holds`);
    else if (now - (this.frozenSince ?? now) > longest) {
      this.reportHang(kernel, `it has run for ${longest / 1000} s of the phone's time, and never returns or waits`);
      machine.endHungMidlet();
    }
  }

  private reportHang({ trace, runningThread }: Kernel, cause: string): void {
    const message = `${HUNG}: ${cause}`;
    const places = this.frames.slice(-MAX_LINES).flatMap((frame) => frame.place ?? []);
    const stack = [message, ...places.reverse()].join("\n\tat ");
    trace.record({ type: "exception", message, callback: runningThread?.callbackName ?? "", stack });
  }

  private runFrames(failure: Failure | undefined): Wait | undefined {
    let thrown = failure;
    let result: Value;
    for (let frame = this.frames.pop(); frame; frame = this.frames.pop()) {
      try {
        result = frame.resume(result, thrown);
        thrown = undefined;
      } catch (error) {
        thrown = { error: asThrowable(error) ?? error };
        // The stack can run out in the middle of unwinding.
        cpu.stopUnwinding();
      }
      if (cpu.unwinding) return this.adoptUnwound();
    }
    if (thrown) throw thrown.error;
    this.result = result;
    return undefined;
  }
}

export function takeCpu(kernel: Kernel, ms: number): void {
  cpu.refuel(kernel.clock, currentVm().machine, ms);
  cpu.locks = kernel.runningThread?.locks ?? [];
  cpu.contended = findContended(kernel);
}
