import type { Wait } from "../../kernel/Activity.ts";
import type { Kernel } from "../../kernel/Kernel.ts";
import type { KernelThread } from "../../kernel/KernelThread.ts";
import { Yield } from "../lang/waits.ts";
import type { Machine } from "../Machine.ts";
import { holderOf, LockWait } from "./monitors.ts";

/** In the phone's own time, so that the verdict is the same on any computer. */
export const LONGEST_FREEZE_MS = 60_000;

/**
 * Whether a thread that goes on to this wait keeps the player from the game: it is only letting others have a turn, and
 * it is the one that delivers keys, or the one that has yet to show a screen.
 */
export function freezesPhone({ runningThread }: Kernel, machine: Machine, wait: Wait | undefined): boolean {
  const lane = runningThread?.lane;
  return wait instanceof Yield && (lane === "events" || (lane === "system" && !machine.isShowingScreen()));
}

/** The names of the threads that this wait would lock in a circle, if it would. */
export function findDeadlock(kernel: Kernel, wait: Wait | undefined): string[] | undefined {
  if (!(wait instanceof LockWait)) return undefined;
  const circle = new Set<KernelThread>();
  for (let next: unknown = wait; next instanceof LockWait; ) {
    const holder = holderOf(kernel, next.object);
    if (!holder || circle.has(holder)) return undefined;
    circle.add(holder);
    if (holder === kernel.runningThread) return [...circle].map(({ callbackName }) => callbackName).reverse();
    next = holder.stack.at(-1);
  }
  return undefined;
}
