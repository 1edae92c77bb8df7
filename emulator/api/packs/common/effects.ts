import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { STAGE } from "../../midp/lcdui/system/Stage.ts";
import { Phone } from "../../midp/Phone.ts";

/** Where an API has no limit of its own, an effect stops after this many milliseconds. */
export const LONGEST_EFFECT_MS = 300_000;

/** Replaces the effect that is running, so a duration of 0 stops it. A MIDlet in the background has none. */
export function startEffect(type: "vibrate" | "backlight", ms: number): void {
  const { trace } = Phone.current();
  if (ms < 0) throw new IllegalArgumentException(`${ms} is not a duration`);
  if (STAGE.current().foreground) trace.record({ type, duration: Math.min(ms, LONGEST_EFFECT_MS) });
}

export function checkRange(value: number, least: number, most: number, name: string): number {
  if (value >= least && value <= most) return value;
  throw new IllegalArgumentException(`${name} is ${value}, which is not from ${least} to ${most}`);
}
