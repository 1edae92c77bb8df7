import type { Failure } from "../../phone/protocol.ts";
import { PATIENCE_MS } from "../../phone/Watchdog.ts";
import type { Loss } from "../../phone/WatchedWorker.ts";

const HANG =
  `For ${PATIENCE_MS / 1000} seconds its code neither returned nor slept, so nothing else on the phone could run. ` +
  "Look for a loop that never ends, or one with no yield* Thread.sleep(…) in it.";

/** Why a Worker had to be stopped, in words for a student. */
export function explainLoss(loss: Loss | Failure): string {
  return loss.type === "hung" ? HANG : loss.message;
}
