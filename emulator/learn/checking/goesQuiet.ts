import { plural } from "../../handset/plural.ts";
import type { Point, Prose } from "../Lesson.ts";
import { point } from "./scenario.ts";
import type { Trial } from "./Trial.ts";

/** Long enough for a loop to finish its last sleep, and see that it should end. */
const GRACE_MS = 1200;
const WATCH_MS = 2500;

/** The point that a MIDlet which has just been paused stops working. A thread that waits to be notified is quiet too. */
export function staysQuiet(phone: Trial, advice: Prose): Point {
  phone.advance(GRACE_MS);
  const span = phone.watch(WATCH_MS);
  // A thread wakes from its sleep, while a timer enters its task afresh.
  const wakes = [...span.all("wake"), ...span.all("enter")];
  const own = phone.whole.all("thread-start").filter(({ lane }) => lane === "midlet");
  const count = wakes.filter(({ thread }) => own.some(({ id }) => id === thread)).length;
  return point("It goes quiet while Paused", count === 0, {
    yes: "None of its threads ran while it was Paused.",
    no: `Its threads woke ${plural(count, "time")} while it was Paused, which drains the battery. ${advice}`,
  });
}

/** The same, for a call on a phone that pauses the MIDlet. */
export function goesQuiet(phone: Trial, advice: Prose): Point {
  phone.advance(500);
  phone.call();
  return staysQuiet(phone, advice);
}
