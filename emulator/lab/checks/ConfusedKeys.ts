import type { Key } from "../../api/midp/device/keys.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { Bench, Check } from "../Bench.ts";
import { formatCode, titleOf } from "../describeKey.ts";
import { keyHandlerAt } from "./keys/keyHandlerAt.ts";
import { type Layouts, MAKERS_KEYS, nameOf } from "./keys/Layouts.ts";
import { Presses } from "./keys/Presses.ts";

const PRESSES_STUDIED = 3;

const kindOf = (profile: Profile) =>
  [nameOf(profile), ...profile.quirks.filter((quirk) => quirk.includes("key"))].join();

/** Finds a key that does the job of another, whose code it has on the phones that the game was made for. */
export class ConfusedKeys implements Check {
  private readonly presses: Presses;
  private readonly blamed = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly layouts: Layouts,
  ) {
    this.presses = new Presses(bench);
  }

  review(): void {
    for (const { key, down, count } of this.presses.until(this.bench.time)) {
      if (count <= PRESSES_STUDIED && MAKERS_KEYS.some((each) => each === key)) this.study(key, down.time);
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
