import type { Key } from "../../../api/midp/device/keys.ts";
import type { TimedInput } from "../../../handset/session/Input.ts";
import type { Bench } from "../../Bench.ts";

/** Counts the presses of each key, as the inputs come. */
export class Presses {
  private nextInput = 0;
  private readonly counts = new Map<Key, number>();

  constructor(private readonly bench: Bench) {}

  /** Those up to `time` that it has not yet given. A key's first press has the count 1. */
  *until(time: number): Generator<{ key: Key; down: TimedInput; count: number }> {
    const { inputs } = this.bench;
    while (this.nextInput < inputs.length && inputs[this.nextInput].time <= time) {
      const down = inputs[this.nextInput++];
      if (down.input.type !== "keyDown") continue;
      const { key } = down.input;
      const count = (this.counts.get(key) ?? 0) + 1;
      this.counts.set(key, count);
      yield { key, down, count };
    }
  }
}

/** The same inputs, with one press made on another key or left out. */
export function replacePress(inputs: readonly TimedInput[], down: TimedInput, instead?: Key): TimedInput[] {
  const key = "key" in down.input && down.input.key;
  const up = inputs.slice(inputs.indexOf(down)).find(({ input }) => input.type === "keyUp" && input.key === key);
  return inputs.flatMap((timed) => {
    if (timed !== down && timed !== up) return [timed];
    return instead ? [{ time: timed.time, input: { type: timed === down ? "keyDown" : "keyUp", key: instead } }] : [];
  });
}
