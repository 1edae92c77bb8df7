import type { Handset } from "../../handset/Handset.ts";

/** Longer than a phone waits for a call that is under way, and then for `destroyApp`. In virtual time. */
const FAREWELL_MS = 5000;

/** Ends a MIDlet as the red key does, so that it can save, and without the wait. */
export function bidFarewell(handset: Handset): void {
  if (handset.state === "destroyed") return;
  handset.end();
  handset.advance(FAREWELL_MS);
}
