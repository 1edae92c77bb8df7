import type { Handset } from "../../handset/Handset.ts";

/** Longer than a phone waits for a call that is under way, and then for `destroyApp`. In virtual time. */
const FAREWELL_MS = 5000;
/** Shorter than a phone rests between two MIDlets. */
const GLANCE_MS = 100;

/** Stops as soon as the MIDlet has ended, so that an alarm stays set, and cannot start another. */
export function awaitEnd(handset: Handset, longestMs: number, advance = (ms: number) => handset.advance(ms)): void {
  for (let waited = 0; waited < longestMs && handset.state !== "destroyed"; waited += GLANCE_MS) advance(GLANCE_MS);
}

/** Ends a MIDlet as the red key does, so that it can save, and without the wait. A phone of a pair leaves that first. */
export function bidFarewell(handset: Handset): void {
  handset.unpair();
  if (handset.state === "destroyed") return;
  handset.end();
  awaitEnd(handset, FAREWELL_MS);
}
