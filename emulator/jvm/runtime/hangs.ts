import { Yield } from "../../api/cldc/lang/waits.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import type { Wait } from "../../kernel/Activity.ts";
import type { KernelThread } from "../../kernel/KernelThread.ts";
import { holderOf, LockWait } from "./monitors.ts";

/** In the phone's own time, so that the verdict is the same on any computer. */
export const LONGEST_FREEZE_MS = 60_000;

/**
 * Whether a thread that goes on to this wait keeps the player from the game: it is only letting others have a turn, and
 * it is the one that delivers keys, or the one that has yet to show a screen.
 */
export function freezesPhone({ runningThread, ui }: Phone, wait: Wait | undefined): boolean {
  const lane = runningThread?.lane;
  return wait instanceof Yield && (lane === "events" || (lane === "system" && !ui.stage.current));
}

/** The names of the threads that this wait would lock in a circle, if it would. */
export function findDeadlock(phone: Phone, wait: Wait | undefined): string[] | undefined {
  const circle = new Set<KernelThread>();
  for (let next: unknown = wait; next instanceof LockWait; ) {
    const holder = holderOf(phone, next.object);
    if (!holder || circle.has(holder)) return undefined;
    circle.add(holder);
    if (holder === phone.runningThread) return [...circle].map(({ callbackName }) => callbackName).reverse();
    next = holder.stack.at(-1);
  }
  return undefined;
}
