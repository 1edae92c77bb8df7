import type { FindingCode, Severity } from "../../lab/Finding.ts";
import type { ShownFinding } from "./protocol.ts";

/** The findings of one kind. Those of one `cause` say the same thing of different phones. */
export interface FindingGroup {
  code: FindingCode;
  severity: Severity;
  causes: ShownFinding[][];
  fixes: string[];
}

/** Errors come before warnings. Otherwise the order is that of arrival, so the list keeps still as it grows. */
export function groupFindings(findings: readonly ShownFinding[]): FindingGroup[] {
  const groups = groupBy(findings, ({ code }) => code).map(
    (ofKind): FindingGroup => ({
      code: ofKind[0].code,
      severity: ofKind.some(({ severity }) => severity === "error") ? "error" : "warning",
      causes: groupBy(ofKind, ({ message }) => message),
      fixes: [...new Set(ofKind.map(({ fix }) => fix))],
    }),
  );
  return groups.sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}

function groupBy(findings: readonly ShownFinding[], keyOf: (finding: ShownFinding) => string): ShownFinding[][] {
  return [...new Set(findings.map(keyOf))].map((key) => findings.filter((finding) => keyOf(finding) === key));
}
