import { Throwable } from "../../cldc/lang/Throwable.ts";
import { StackOverflowError } from "../errors.ts";

/** What a Java `catch` may see. Anything else is a fault of the emulator's own, which no MIDlet may swallow. */
export function asThrowable(error: unknown): Throwable | undefined {
  if (error instanceof Throwable) return error;
  const isOverflow = error instanceof Error && /call stack size|too much recursion/i.test(error.message);
  return isOverflow ? Object.assign(new StackOverflowError(), { stack: error.stack }) : undefined;
}
