import type { Key } from "../../api/midp/device/keys.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { Bench, Check } from "../Bench.ts";
import { formatCode, titleOf } from "../describeKey.ts";
import { keyHandlerAt } from "./keys/keyHandlerAt.ts";
import { type Layouts, MAKERS_KEYS, nameOf } from "./keys/Layouts.ts";

const PRESSES_STUDIED = 3;

const kindOf = (profile: Profile) =>
  [nameOf(profile), ...profile.quirks.filter((quirk) => quirk.includes("key"))].join();

/** Finds a key that does the job of another, whose code it has on the phones that the game was made for. */
export class ConfusedKeys implements Check {
  private nextInput = 0;
  private readonly pressCounts = new Map<Key, number>();
  private readonly blamed = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly layouts: Layouts,
  ) {}

  review(): void {
    const { inputs } = this.bench;
    for (; this.nextInput < inputs.length; this.nextInput++) {
      const { time, input } = inputs[this.nextInput];
      if (input.type !== "keyDown" || !MAKERS_KEYS.some((key) => key === input.key)) continue;
      const count = (this.pressCounts.get(input.key) ?? 0) + 1;
      this.pressCounts.set(input.key, count);
      if (count <= PRESSES_STUDIED) this.study(input.key, time);
    }
  }

  private study(key: Key, time: number): void {
    const { bench } = this;
    const runs = bench.runs.filter((run) => !bench.hadEnded(run, time));
    // One phone speaks for all that send the same codes in the same way.
    for (const [layout, { profile }] of new Map(runs.toReversed().map((run) => [kindOf(run.profile), run]))) {
      const other = this.blamed.has(`${layout} ${key}`) ? undefined : this.layouts.mistakenFor(profile, key, time);
      if (!other) continue;
      this.blamed.add(`${layout} ${key}`);
      const code = formatCode(profile.keys.codes[key] ?? 0);
      const message = `${titleOf(key)} does the job of ${other}. It sends ${code}, which is ${other} on the phones that the game was made for.`;
      for (const run of runs.filter((each) => kindOf(each.profile) === layout)) {
        bench.report(run, { code: "key-confused", topic: key, message, time, source: keyHandlerAt(bench, run, time) });
      }
    }
  }
}
