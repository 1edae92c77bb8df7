import { MidletMistake } from "../../../kernel/MidletMistake.ts";

/** Listeners, filters and comparators run inside an RMS call, where a generator's body would silently never run. */
export function unblocked<Result>(method: string, result: Result): Result {
  if (typeof result === "object" && result !== null && ("next" in result || "then" in result)) {
    throw new MidletMistake(`${method} cannot block: write it as a plain method, not as a generator or async`);
  }
  return result;
}
