import { plural } from "../handset/plural.ts";
import type { Finding, Severity } from "./Finding.ts";

type Graded = readonly Pick<Finding, "severity">[];

export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

export const worstOf = (findings: Graded): Severity =>
  findings.some(({ severity }) => severity === "error") ? "error" : "warning";

export function countFindings(findings: Graded): string {
  const counts = (["error", "warning"] as const).flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length === 0 ? [] : [plural(length, severity)];
  });
  return counts.join(", ") || "no findings";
}
