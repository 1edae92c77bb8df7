import type { Move } from "../Status.ts";

const CAUSES: Record<string, string> = {
  constructor: "The phone constructed the MIDlet.",
  startApp: "The phone called startApp().",
  pauseApp: "The phone called pauseApp().",
  destroyApp: "The phone called destroyApp().",
  notifyPaused: "The MIDlet called notifyPaused(). There is no pauseApp() for that.",
  notifyDestroyed: "The MIDlet called notifyDestroyed(). There is no destroyApp() for that.",
  MIDletStateChangeException: "The MIDlet refused to start, with a MIDletStateChangeException.",
  "battery pulled": "The battery was pulled. The MIDlet got no callback at all.",
  "time limit": "destroyApp() took too long, so the phone ended the MIDlet.",
  watchdog: "Its code neither returned nor slept, so the phone ended it.",
  installation: "The phone refused to install it.",
  exception: "The MIDlet could not be constructed.",
};

/** What happened, in a sentence or two. */
export function describeMove(move: Move): string {
  if (move.type === "state") return CAUSES[move.via] ?? move.via;
  return `The MIDlet refused ${move.callback}()${move.message && `: “${move.message}”`}`;
}
