import type { Finding } from "../../lab/Finding.ts";
import type { Entry, Report } from "../../lab/Report.ts";
import { countFindings, describeReach, messagesOf, placesOf, seconds } from "../../lab/wording.ts";
import { plain } from "../table.ts";

const MESSAGES_PRINTED = 4;

export function toJson({ devices, notTargeted, entries, keys, reach }: Report): object {
  const jsonOf = ({ code, severity, message, time, fix, cause, source, uses }: Finding) => {
    return { code, severity, message, time, fix, cause, source, uses };
  };
  return {
    devices: [
      ...devices.map(({ profile, findings, endedAt }) => ({ id: profile.id, endedAt, findings: findings.map(jsonOf) })),
      ...notTargeted.map(({ id }) => ({ id, targeted: false, findings: [] })),
    ],
    causes: entries.map(({ id, code, severity, devices, isKnown, replay, findings: [{ source }] }) => {
      return { id, code, severity, devices, known: isKnown, source, replay };
    }),
    keys,
    reach,
  };
}

export function toText({ devices, entries, reach, notes }: Report): string {
  const clean = devices.filter(({ findings, endedAt }) => findings.length === 0 && endedAt === undefined);
  const known = entries.filter(({ isKnown }) => isKnown).length;
  const summary = [
    `In all: ${countFindings(entries)}${known > 0 ? `, of which the baseline lists ${known}` : ""}.`,
    ...(reach ? [describeReach(reach)] : []),
    ...notes,
  ];
  const verdict = clean.length > 0 ? [`ok on ${clean.map(({ profile }) => profile.id).join(", ")}\n`] : [];
  return `${[...entries.map(textOf), ...verdict, summary.join(" ")].join("\n")}\n`;
}

function textOf({ code, severity, findings, isKnown }: Entry): string {
  const [first] = findings;
  const place = first.source ? ` at ${placesOf(first)}` : "";
  const messages = messagesOf(findings);
  const others = new Set(messages.slice(MESSAGES_PRINTED).flatMap(([, ids]) => ids));
  const lines = [
    ...messages.slice(0, MESSAGES_PRINTED).map(([message, ids]) => `${ids.join(", ")}: ${message}`),
    ...(others.size > 0 ? [`And ${messages.length - MESSAGES_PRINTED} more, on ${[...others].join(", ")}.`] : []),
    `Usual fix: ${first.fix}`,
  ];
  const heading = `${severity} ${code}${place}, from ${seconds(first.time)}${isKnown ? " (in the baseline)" : ""}`;
  return `${[heading, ...lines].map(plain).join("\n  ")}\n`;
}
