import { cpu } from "../../runtime/cpu.ts";
import { finishCall } from "../../runtime/JavaTask.ts";
import { enterMonitor, exitMonitor } from "../../runtime/monitors.ts";

/**
 * A collection's methods are synchronized, so a game may lock one to keep it unchanged while it walks it. Threads do
 * not switch within our code, so it is enough to wait until nobody else holds the lock.
 */
export function awaitMonitor(collection: object): void {
  if (cpu.contended.length === 0) return;
  enterMonitor(collection);
  finishCall(undefined);
  exitMonitor(collection);
}
