import { Phone } from "../../api/midp/Phone.ts";
import type { Failure, Wait } from "../../kernel/Activity.ts";
import { HUNG } from "../../kernel/Callback.ts";
import { StackOverflowError } from "../errors.ts";
import { cpu, type Frame, Preempted } from "./cpu.ts";
import { asThrowable } from "./exceptions.ts";
import { findDeadlock, freezesPhone, LONGEST_FREEZE_MS } from "./hangs.ts";
import type { Method, Value } from "./JavaClass.ts";
import { findContended } from "./monitors.ts";
import { describeStack, MAX_LINES } from "./stackTrace.ts";

/** How long a thread runs before the others get a turn, in virtual time. */
const TURN_MS = 20;
/** A callback's first turn. Games count on finishing `startApp` or `keyPressed` before they are painted. */
const FIRST_TURN_OF_CALLBACK_MS = 500;
/** Suspended frames leave JavaScript's stack, so its own limit would never stop a recursion that is slow enough. */
const MAX_FRAMES = 20_000;
/** How many turns a call from the API into Java keeps to itself, so that the API's methods are as good as atomic. */
const ATOMIC_TURNS = 10;

/** A call that has not begun. */
export class CallFrame implements Frame {
  constructor(
    readonly method: Method,
    readonly args: Value[],
  ) {}

  resume(_result: Value, thrown: Failure | undefined): Value {
    if (thrown) throw thrown.error;
    return this.method.code(...this.args);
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
    const phone = Phone.current();
    const isFirstTurnOfCallback = !this.hasBegun && phone.runningThread?.lane !== "midlet";
    this.hasBegun = true;
    takeCpu(phone, isFirstTurnOfCallback ? FIRST_TURN_OF_CALLBACK_MS : TURN_MS);
    try {
      return this.runFrames(this.frames.length > MAX_FRAMES ? { error: new StackOverflowError() } : failure);
    } finally {
      cpu.settle();
      cpu.phone = undefined;
    }
  }

  private step(failure: Failure | undefined): IteratorResult<Wait, void> {
    const phone = Phone.current();
    try {
      const wait = this.run(failure);
      this.watchForHang(phone, wait);
      return wait ? { done: false, value: wait } : { done: true, value: undefined };
    } catch (error) {
      this.frozenSince = undefined;
      // Only a fault of the emulator's own skips the handlers that leave monitors.
      if (phone.runningThread?.stack.length === 1) phone.runningThread.locks.length = 0;
      if (error instanceof Error) error.stack = describeStack(error);
      throw error;
    }
  }

  private watchForHang(phone: Phone, wait: Wait | undefined): void {
    const { now } = phone.clock;
    this.frozenSince = freezesPhone(phone, wait) ? (this.frozenSince ?? now) : undefined;
    const circle = findDeadlock(phone, wait);
    if (circle) this.reportHang(phone, `${circle.join(" and ")} each wait for a monitor that another of them holds`);
    else if (now - (this.frozenSince ?? now) > LONGEST_FREEZE_MS) {
      this.reportHang(
        phone,
        `it has run for ${LONGEST_FREEZE_MS / 1000} s of the phone's time, and never returns or waits`,
      );
      phone.lifecycle.moveTo("destroyed", "watchdog", "phone");
    }
  }

  private reportHang({ trace, runningThread }: Phone, cause: string): void {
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
        cpu.unwinding = false;
        cpu.unwound.length = 0;
      }
      if (cpu.unwinding) return this.adoptUnwound();
    }
    if (thrown) throw thrown.error;
    this.result = result;
    return undefined;
  }
}

function takeCpu(phone: Phone, ms: number): void {
  cpu.refuel(phone, ms);
  cpu.locks = phone.runningThread?.locks ?? [];
  cpu.contended = findContended(phone);
}

/** Calls Java from TypeScript that needs the answer now, as `Hashtable` does `hashCode`. */
export function callJava(method: Method, ...args: Value[]): Value {
  return cpu.phone
    ? finishCall(method.code(...args))
    : runToEnd(new JavaTask([new CallFrame(method, args)]), undefined);
}

/** Wrap a direct call of compiled code in this: if the call came back unwinding, it is finished here. */
export function finishCall(result: Value): Value {
  if (!cpu.unwinding) return result;
  const phone = Phone.current();
  const task = new JavaTask([]);
  cpu.settle();
  cpu.phone = undefined;
  try {
    return runToEnd(task, task.adoptUnwound());
  } finally {
    takeCpu(phone, 0);
  }
}

/** TypeScript's frames cannot be unwound, so if Java blocks under them, the other threads run on top of them. */
function runToEnd(task: JavaTask, firstWait: Wait | undefined): Value {
  let turns = 0;
  for (let wait = firstWait ?? task.run(undefined); wait; ) {
    const keepsTurn = wait instanceof Preempted && turns++ < ATOMIC_TURNS;
    wait = task.run(keepsTurn ? undefined : Phone.current().waitInPlace(wait));
  }
  return task.result;
}
