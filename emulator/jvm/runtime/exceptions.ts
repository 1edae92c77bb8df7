import { StackOverflowError } from "../lang/errors.ts";
import { Throwable } from "../lang/Throwable.ts";
import { cpu } from "./cpu.ts";

/** What a Java `catch` may see. Anything else is a fault of the emulator's own, which no MIDlet may swallow. */
export function asThrowable(error: unknown): Throwable | undefined {
  if (error instanceof Throwable) return error;
  // Not a regular expression: V8 aborts if it must compile one with the stack nearly full.
  const message = error instanceof Error ? error.message : "";
  const isOverflow = message.includes("call stack size") || message.includes("too much recursion");
  if (!isOverflow) return undefined;
  // Reading a stack runs the host's source-map code, if it has any.
  return Object.assign(new StackOverflowError(), hasStackRoom() && { stack: (error as Error).stack });
}

/** For a `catch` in front of a method's handlers. */
export function caught(error: unknown): Throwable {
  const throwable = asThrowable(error);
  if (!throwable) throw error;
  // The stack can run out in the middle of unwinding.
  cpu.stopUnwinding();
  return throwable;
}

/** Begins to unwind for an `athrow`. */
export function raise(error: unknown): void {
  if (!(error instanceof Throwable)) throw error;
  cpu.unwinding = true;
  cpu.thrown = error;
}

/** For what a suite's method gives to code of ours. An exception that it is unwinding for goes on as JavaScript's. */
export function unlessThrown<Result>(result: Result): Result {
  const { thrown } = cpu;
  if (!thrown) return result;
  cpu.stopUnwinding();
  throw thrown;
}

/** As arguments they take 64 KB of the stack. */
const BALLAST: readonly number[] = new Array(8192).fill(0);

const isCalled = (first?: number) => first === 0;

/** Whether it is safe to run code that uses regular expressions. */
export function hasStackRoom(): boolean {
  try {
    return Reflect.apply(isCalled, undefined, BALLAST);
  } catch {
    return false;
  }
}
