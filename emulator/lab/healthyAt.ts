import type { Cause } from "./causes.ts";
import type { Lab } from "./Lab.ts";
import type { DeviceReport, Entry } from "./Report.ts";

type Phone = Pick<DeviceReport, "profile" | "findings" | "endedAt">;

/** The phone with the fewest findings, among those that lack a cause and were running when it first showed. */
export function healthiest<Item extends Phone>(phones: readonly Item[], cause: Cause): Item | undefined {
  const [first] = cause.findings;
  if (!first.picture) return undefined;
  return phones
    .filter(({ profile, endedAt = Infinity }) => !cause.devices.includes(profile.id) && endedAt > first.time)
    .sort((a, b) => a.findings.length - b.findings.length)[0];
}

/** The moment of a cause's first finding, on the healthiest phone. */
export function healthyAt(lab: Lab, cause: Cause): Entry["healthy"] {
  const phones = lab.runs.map((run) => {
    const { profile } = run;
    const findings = lab.findings.filter(({ device }) => device === profile.id);
    return { run, profile, findings, endedAt: lab.ends.get(profile) };
  });
  const phone = healthiest(phones, cause);
  const picture = phone && lab.pictureAt(phone.run, cause.findings[0].time);
  return picture && { profile: phone.profile, picture };
}
