import type { TraceEvent } from "../../../kernel/TraceEvent.ts";
import type { StepKind } from "./TimelineView.ts";

const LIFECYCLE_CALLS = ["constructor", "startApp", "pauseApp", "destroyApp"];
const SCREEN_CALLS = ["showNotify", "hideNotify", "sizeChanged"];
const INPUT_CALLS = ["keyPressed", "keyReleased", "pointerPressed", "pointerReleased", "commandAction"];

const RARE_CALLS = new Map<string, StepKind>([
  ...LIFECYCLE_CALLS.map((name) => [name, "lifecycle"] as const),
  ...[...SCREEN_CALLS, "itemStateChanged"].map((name) => [name, "callback"] as const),
  ...INPUT_CALLS.map((name) => [name, "input"] as const),
]);

/** What is typed is left out, since it may be a password. A drag shows as its callbacks alone. */
const INPUTS: Readonly<Record<string, (detail: string) => string>> = {
  keyDown: (key) => `press ${key}`,
  keyUp: (key) => `release ${key}`,
  pointerDown: () => "touch",
  pointerUp: () => "lift finger",
  text: () => "typing",
  call: () => "incoming call",
  hangup: () => "hang up",
  end: () => "red key",
  quit: () => "ask to quit",
  battery: () => "battery pulled",
};

/** Nothing for a callback that comes again and again, which folds into loops. */
export function kindOfRareCall(callback: string): StepKind | undefined {
  return RARE_CALLS.get(callback);
}

export function describeCall(callback: string, args: readonly (number | boolean)[]): string {
  return args.length === 0 || callback === "pointerDragged" ? callback : `${callback}(${args.join(", ")})`;
}

export function describeInput(input: string): string | undefined {
  // The trace joins an input's fields in whatever order they were written.
  const words = input.split(" ");
  const type = words.find((word) => Object.hasOwn(INPUTS, word));
  return type && INPUTS[type](words.find((word) => word !== type) ?? "");
}

export const describePush = (cause: string) => (cause === "alarm" ? "an alarm" : `a message to ${cause}`);

export function describeState({ to, via, by }: Extract<TraceEvent, { type: "state" }>): string {
  const state = to[0].toUpperCase() + to.slice(1);
  return by === "midlet" ? `${state}, by ${via}` : state;
}
