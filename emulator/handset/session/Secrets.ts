import { PASSWORD_EDITS } from "../../api/midp/lcdui/screens/TextEditor.ts";
import { EVENTS } from "../../api/midp/lcdui/system/events.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import type { Input, TimedInput } from "./Input.ts";

/** Every sort of field takes it. */
const MASK = "0";

const spells = (input: Input) => input.type === "text" || ("key" in input && /^[\d#]$/.test(input.key));

/**
 * Finds the inputs that went into a `PASSWORD` field, so that a recording can leave them out. An input waits in a queue,
 * and the focus may move before its turn, so only the field can tell.
 */
export class Secrets {
  /** For each such input, how many characters it added. */
  private readonly growth = new WeakMap<TimedInput, number>();
  private waiting: TimedInput[] = [];

  /** Comes just before the phone gets the input. */
  expect(timed: TimedInput): void {
    if (spells(timed.input) && timed.input.type !== "keyUp") this.waiting.push(timed);
  }

  /** Comes after the phone has run. */
  review(phone: Phone): void {
    const passwordEdits = PASSWORD_EDITS.of(phone);
    if (passwordEdits.length > 0) {
      const total = passwordEdits.splice(0).reduce((sum, added) => sum + added);
      // If several were waiting, any of them may be the one.
      for (const timed of this.waiting) this.growth.set(timed, this.growth.get(timed) ?? 0);
      const last = this.waiting.at(-1);
      if (last) this.growth.set(last, total);
    }
    if (EVENTS.of(phone).isIdle && this.waiting.length > 0) this.waiting = [];
  }

  /** The same inputs, with as many zeros typed in place of each secret. */
  mask(inputs: readonly TimedInput[]): { inputs: TimedInput[]; hasMaskedPassword?: true } {
    // Text that no field has had yet may still be on its way to one.
    const isSecret = (timed: TimedInput) =>
      this.growth.has(timed) || (timed.input.type === "text" && this.waiting.includes(timed));
    const hiddenKeys = new Set<string>();
    const masked = inputs.flatMap((timed): TimedInput[] => {
      const { time, input } = timed;
      if (input.type === "keyUp") return hiddenKeys.delete(input.key) ? [] : [timed];
      if (!isSecret(timed)) return [timed];
      if (input.type === "keyDown") hiddenKeys.add(input.key);
      const added = this.growth.get(timed) ?? 0;
      const text = (added < 0 ? "\b" : MASK).repeat(Math.abs(added));
      return text ? [{ time, input: { type: "text", text } }] : [];
    });
    return { inputs: masked, hasMaskedPassword: inputs.some((timed) => this.growth.has(timed)) || undefined };
  }
}
