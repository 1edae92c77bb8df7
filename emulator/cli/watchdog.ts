import { createContext, Script } from "node:vm";

/** How long one step may take, in real time, before the MIDlet counts as hung. */
export const WATCHDOG_MS = 5000;

const context = createContext({ step: () => {} });
const script = new Script("step()");

/** Runs `step`, and returns false if it had to be stopped. Only `node:vm` can break into a loop that never waits. */
export function finishesInTime(step: () => void): boolean {
  context.step = step;
  try {
    script.runInContext(context, { timeout: WATCHDOG_MS, displayErrors: false });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw error;
  }
}
