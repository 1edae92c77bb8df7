import type { Source } from "../kernel/Source.ts";
import { FINDING_KINDS, type Finding, type FindingCode, type Severity } from "./Finding.ts";
import { worstOf } from "./wording.ts";

type Grouped = Pick<Finding, "cause" | "code" | "severity" | "device" | "time">;

/** The findings that one change would mend. The first is the one to show. */
export interface Cause<Item extends Grouped = Finding> {
  readonly id: string;
  readonly code: FindingCode;
  readonly severity: Severity;
  readonly findings: readonly Item[];
  /** The ids of the phones that it hits. */
  readonly devices: readonly string[];
}

const CODES = Object.keys(FINDING_KINDS);

/** A limit is one cause, wherever the game meets it. */
const LIMITS: readonly FindingCode[] = ["missing-api", "floating-point", "storage-full", "heap"];

/** It has no line, so that a baseline outlasts edits elsewhere in the file. */
export const causeId = (code: FindingCode, source: Source | undefined, detail = ""): string =>
  [code, source && !LIMITS.includes(code) && `${source.class}.${source.method}`, detail].filter(Boolean).join(" ");

/** These keep no player out of the game, and so do not tell why a run got no further. */
const PASSABLE: readonly FindingCode[] = ["off-screen", "keeps-running", "jar-too-big", "floating-point"];

/** Leaves out the vague findings that a clearer one on the same phone explains. */
export function withoutExplained(findings: readonly Finding[]): Finding[] {
  const explains = (clear: Finding, vague: Finding) =>
    clear.device === vague.device &&
    clear.severity === "error" &&
    !PASSABLE.includes(clear.code) &&
    (!clear.isVague || CODES.indexOf(clear.code) < CODES.indexOf(vague.code));
  return findings.filter((finding) => !finding.isVague || !findings.some((other) => explains(other, finding)));
}

/** By time, and then by kind, so that it does not matter which check spoke first. */
export const inOrder = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => a.time - b.time || CODES.indexOf(a.code) - CODES.indexOf(b.code));

/** Errors come first, and then the graver kinds, and then what hits more phones. */
export function causesOf<Item extends Grouped>(findings: readonly Item[]): Cause<Item>[] {
  const warns = ({ severity }: { severity: Severity }) => Number(severity === "warning");
  const causes = [...new Set(findings.map(({ cause }) => cause))].map((id) => {
    const own = findings.filter(({ cause }) => cause === id).sort((a, b) => warns(a) - warns(b) || a.time - b.time);
    const devices = [...new Set(own.map(({ device }) => device))];
    return { id, code: own[0].code, severity: worstOf(own), findings: own, devices };
  });
  return causes.sort(
    (a, b) =>
      warns(a) - warns(b) || CODES.indexOf(a.code) - CODES.indexOf(b.code) || b.devices.length - a.devices.length,
  );
}
