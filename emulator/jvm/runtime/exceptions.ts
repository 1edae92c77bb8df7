import { Throwable } from "../../cldc/lang/Throwable.ts";
import { StackOverflowError } from "../errors.ts";

/** What a Java `catch` may see. Anything else is a fault of the emulator's own, which no MIDlet may swallow. */
export function asThrowable(error: unknown): Throwable | undefined {
  if (error instanceof Throwable) return error;
  // Not a regular expression: V8 aborts if it must compile one with the stack nearly full.
  const message = error instanceof Error ? error.message : "";
  const isOverflow = message.includes("call stack size") || message.includes("too much recursion");
  return isOverflow ? Object.assign(new StackOverflowError(), { stack: (error as Error).stack }) : undefined;
}
