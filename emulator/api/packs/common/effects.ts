import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { Phone } from "../../midp/Phone.ts";

/** Where an API has no limit of its own, an effect stops after this many milliseconds. */
export const LONGEST_EFFECT_MS = 300_000;

/** Replaces the effect that is running, so a duration of 0 stops it. A MIDlet in the background has none. */
export function startEffect(type: "vibrate" | "backlight", ms: number): void {
  const { ui, trace } = Phone.current();
  if (ms < 0) throw new IllegalArgumentException(`${ms} is not a duration`);
  if (ui.stage.foreground) trace.record({ type, duration: Math.min(ms, LONGEST_EFFECT_MS) });
}

export function checkRange(value: number, least: number, most: number, name: string): number {
  if (value >= least && value <= most) return value;
  throw new IllegalArgumentException(`${name} is ${value}, which is not from ${least} to ${most}`);
}

/** The current phone's one instance of a class, made when first needed. */
export function partOfPhone<Part extends object>(Class: new (phone: Phone) => Part): Part {
  const phone = Phone.current();
  const known = phone.vendorParts.find((part): part is Part => part instanceof Class);
  const part = known ?? new Class(phone);
  if (!known) phone.vendorParts.push(part);
  return part;
}
