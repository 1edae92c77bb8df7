import { plural } from "../handset/plural.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import { describeSource } from "../kernel/Source.ts";
import type { Finding, Severity } from "./Finding.ts";

type Graded = readonly Pick<Finding, "severity">[];

export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

/** A MIDlet's own words, cut to at most `length` characters. */
export const quote = (text: string, length = 30) =>
  `“${text.length > length ? `${text.slice(0, length - 1)}…` : text}”`;

export const worstOf = (findings: Graded): Severity =>
  findings.some(({ severity }) => severity === "error") ? "error" : "warning";

export function countFindings(findings: Graded): string {
  const counts = (["error", "warning"] as const).flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length === 0 ? [] : [plural(length, severity)];
  });
  return counts.join(", ") || "no findings";
}

/** `ends` has the moment at which the MIDlet ended, for each phone on which it did. */
export function describeBlindSpots(phones: number, ends: ReadonlyMap<Profile, number>): string[] {
  const namesByMoment = new Map<string, string[]>();
  for (const [{ name }, time] of [...ends].sort(([, one], [, other]) => one - other)) {
    namesByMoment.set(seconds(time), [...(namesByMoment.get(seconds(time)) ?? []), name]);
  }
  const where = (names: string[]) => (names.length === phones ? "" : ` on the ${names.join(", the ")}`);
  const moments = [...namesByMoment].map(([moment, names]) => `at ${moment}${where(names)}`);
  return [
    ...(moments.length > 0 ? [`The MIDlet ended ${moments.join("; ")}. Nothing after that was checked.`] : []),
    ...(phones === 1 ? ["One phone has nothing to be compared with, so its keys and layout were not checked."] : []),
  ];
}

const PLACES_NAMED = 5;

/** Where in the code a finding arises, or "" if that is not known. */
export function placesOf({ source, uses = [] }: Pick<Finding, "source" | "uses">): string {
  const places = [...new Set((uses.length > 0 ? uses : source ? [source] : []).map(describeSource))];
  const more = places.length > PLACES_NAMED ? ` and ${places.length - PLACES_NAMED} more` : "";
  return places.slice(0, PLACES_NAMED).join(", ") + more;
}

export const describeReach = ({ methods, of }: { methods: number; of: number }): string =>
  `The keys reached ${methods} of the MIDlet's ${plural(of, "method")} (${Math.round((100 * methods) / (of || 1))}%).`;

/** The different things that one cause's findings say, each with the ids of the phones that it is said of. */
export function messagesOf(findings: readonly Pick<Finding, "message" | "device">[]): [string, string[]][] {
  const devices = new Map<string, Set<string>>();
  for (const { message, device } of findings) devices.set(message, (devices.get(message) ?? new Set()).add(device));
  return [...devices].map(([message, ids]) => [message, [...ids]]);
}
