import type { Bench, Check } from "../Bench.ts";
import { Reach } from "../Reach.ts";

/** Tells a run of a JAR that stayed on its title screen, and so proves nothing, from a clean one. */
export class NotReached implements Check {
  constructor(private readonly bench: Bench) {}

  review(isFinal: boolean): void {
    if (!isFinal) return;
    const { bench } = this;
    const { time } = bench;
    const idle = bench.runs.flatMap((run) => {
      const total = run.handset.phone.suite.locator?.countMethods();
      if (total === undefined) return [];
      const reach = Reach.of(run.handset);
      const unplayed = bench.replay(run.profile, [], (again) => Reach.of(again.advanceTo(0).advanceTo(time).handset));
      return reach.isPastTitle(unplayed, total) ? [] : { run, share: Math.round((100 * reach.methods.size) / total) };
    });
    const severity = idle.length === bench.runs.length ? "error" : "warning";
    for (const { run, share } of idle) {
      const message = `The keys ran little more than no keys would: ${share}% of the methods. What lies further in was not checked.`;
      bench.report(run, { code: "not-reached", severity, message, time, isVague: true });
    }
  }
}
