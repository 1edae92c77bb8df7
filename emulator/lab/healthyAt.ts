import type { Cause } from "./causes.ts";
import type { Lab } from "./Lab.ts";
import type { Entry } from "./Report.ts";
import type { Run } from "./Run.ts";

/** The moment of a cause's first finding, on the phone with the fewest findings among those that lack it. */
export function healthyAt(lab: Lab, { devices, findings: [first] }: Cause): Entry["healthy"] {
  const faultsOf = ({ profile }: Run) => lab.findings.filter(({ device }) => device === profile.id).length;
  const [run] = lab.runs
    .filter((each) => !devices.includes(each.profile.id) && !lab.hadEnded(each, first.time))
    .sort((a, b) => faultsOf(a) - faultsOf(b));
  const picture = run && first.picture && lab.pictureAt(run, first.time);
  return picture && { profile: run.profile, picture };
}
