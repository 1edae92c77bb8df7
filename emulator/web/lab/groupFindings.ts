import type { FindingCode, Severity } from "../../lab/Finding.ts";
import { worstOf } from "../../lab/wording.ts";
import type { ShownFinding } from "./protocol.ts";

/** The findings of one kind. Those of one `cause` say the same thing of different phones. */
export interface FindingGroup {
  code: FindingCode;
  severity: Severity;
  causes: ShownFinding[][];
}

/** Errors come before warnings. Otherwise the order is that of arrival, so the list keeps still as it grows. */
export function groupFindings(findings: readonly ShownFinding[]): FindingGroup[] {
  const groups = groupBy(findings, ({ code }) => code).map(
    (ofKind): FindingGroup => ({
      code: ofKind[0].code,
      severity: worstOf(ofKind),
      causes: groupBy(ofKind, ({ message }) => message),
    }),
  );
  return groups.sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}

function groupBy(findings: readonly ShownFinding[], keyOf: (finding: ShownFinding) => string): ShownFinding[][] {
  return [...new Set(findings.map(keyOf))].map((key) => findings.filter((finding) => keyOf(finding) === key));
}
