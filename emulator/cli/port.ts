import { join } from "node:path";
import { plural } from "../handset/plural.ts";
import { coveringSet } from "../handset/profile/coveringSet.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import type { TimedInput } from "../handset/session/Input.ts";
import { Session } from "../handset/session/Session.ts";
import { durationOf, parseScript } from "../handset/session/script.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { type DeviceReport, htmlReport } from "../lab/htmlReport.ts";
import { Lab } from "../lab/Lab.ts";
import { tourOf } from "../lab/tour.ts";
import { countFindings, placesOf, seconds } from "../lab/wording.ts";
import type { Surface } from "../raster/Surface.ts";
import { makeFolderFor, writeOutput } from "./files.ts";
import { printJarNotes } from "./jarNotes.ts";
import { type Editions, editionsOf } from "./java/editions.ts";
import { openJava } from "./java/openJava.ts";
import { JAVA_OPTIONS } from "./java/options.ts";
import { openSuite } from "./openSuite.ts";
import { defineCommand, readDevice, readDuration, readKeys, readSeed, soleOperand } from "./options.ts";
import { PROFILES } from "./profiles.ts";
import { toSarif } from "./sarif.ts";
import { formatTable, plain } from "./table.ts";

const PICTURES = 6;
const PROGRESS_STEPS = 4 * PICTURES;
const NEEDS_COMPARISON =
  "key-ignored and off-screen are found by comparing handsets; add one that the game works on, with --devices A,B";

export const port = defineCommand({
  usage: "candybar port MIDLET [options]",
  summary: "Runs a MIDlet on every handset, and reports what breaks where.",
  options: {
    devices: { value: "A,B", help: "only these handsets, by id (see candybar devices) or .json file" },
    device: { value: "ID|FILE.json", help: "only this handset" },
    keys: { value: "SCRIPT|FILE.txt", help: "what to press, and when: see candybar help run" },
    midlet: { value: "N|NAME", help: "which MIDlet of a JAR (default: the first)" },
    ms: { value: "N", help: "virtual milliseconds to run (default: a second past the script)" },
    seed: { value: "N", help: "decides new Random() and the default script (default 0)" },
    strict: { help: "make each handset's limits bite, as on the real phone" },
    out: { value: "DIR", help: "write DIR/index.html, a report with pictures" },
    json: { help: "print the findings as one JSON object" },
    format: { value: "text|json|sarif", help: "how to print them; SARIF is for code review" },
    ...JAVA_OPTIONS,
  },
  notes: `Without --keys it plays the descriptor's Candybar-Tour, or else every key and two calls.

Exit status: 0 no error finding, 1 at least one, 2 bad input.`,
  examples: ["candybar port arkanoid-2006 --out report", "candybar port game.jar --devices nokia-6300,siemens-s65"],

  async execute(operands, options, output) {
    const midlet = soleOperand(operands);
    if (!midlet) throw new BadInput("port needs a MIDlet, as in: candybar port arkanoid-2006");
    const { format = options.json ? "json" : "text" } = options;
    if (!["text", "json", "sarif"].includes(format))
      throw new BadInput(`--format is text, json or sarif, not "${format}"`);
    const profiles = readDevices([options.devices, options.device].filter((list) => list !== undefined));
    const project = await openJava(midlet, options);
    const { suites, jar, failures } = project
      ? editionsOf(project, profiles, options.midlet)
      : oneEdition(midlet, profiles, options.midlet);
    const [suite] = suites.values();
    const seed = readSeed(options.seed);
    const keys = options.keys === undefined ? tourOf(suite, seed) : readKeys(options.keys);
    const script = parseScript(keys);
    const ms = readDuration(options.ms) ?? durationOf(script);
    const reportFile = options.out === undefined ? undefined : join(options.out, "index.html");
    if (reportFile) makeFolderFor(reportFile);

    if (jar) printJarNotes(jar, output, { midlet: options.midlet === undefined });
    if (profiles.length === 1) output.err(`note: ${NEEDS_COMPARISON}\n`);
    const lab = new Lab((profile) => suites.get(profile) ?? suite, [...suites.keys()], {
      seed,
      strict: options.strict,
    });
    const played = play(lab, script, ms, (share) => {
      output.progress(`Running on ${plural(suites.size, "handset")}: ${Math.round(100 * share)}%`, share === 1);
    });
    const reports = [...played, ...failures].sort((a, b) => profiles.indexOf(a.profile) - profiles.indexOf(b.profile));

    if (reportFile)
      writeOutput(reportFile, htmlReport(suite.attributes.get("MIDlet-Name") ?? midlet, keys, reports, lab.blindSpots));
    if (format === "text") output.out(toText(reports, lab.blindSpots));
    else output.out(`${JSON.stringify(format === "json" ? toJson(reports) : toSarif(reports, midlet))}\n`);
    if (reportFile) output.err(`The report is in ${reportFile}\n`);
    return reports.flatMap(({ findings }) => findings).some((finding) => finding.severity === "error") ? 1 : 0;
  },
});

function oneEdition(path: string, profiles: readonly Profile[], midlet?: string): Editions {
  const { suite, jar } = openSuite(path, midlet);
  return { suites: new Map(profiles.map((profile) => [profile, suite])), jar, failures: [] };
}

function readDevices(lists: string[]): readonly Profile[] {
  if (lists.length === 0) return coveringSet(PROFILES);
  const names = new Set(lists.flatMap((list) => list.split(",").map((name) => name.trim())).filter(Boolean));
  const profiles = [...names].map(readDevice);
  if (profiles.length === 0) throw new BadInput("--devices names no handset");
  const twin = profiles.find((profile, index) => profiles.findIndex(({ id }) => id === profile.id) !== index);
  if (twin) throw new BadInput(`two of the handsets have the id "${twin.id}"; give each its own`);
  return profiles;
}

function play(lab: Lab, script: TimedInput[], ms: number, onProgress: (share: number) => void): DeviceReport[] {
  const pictures = lab.handsets.map((): DeviceReport["pictures"][number][] => []);
  // A tour takes its call in the thick of play, and shows a pause menu or the call itself afterwards.
  const lastCall = script.findLast(({ input }) => input.type === "call");
  let covers: Surface[] | undefined;
  const session = new Session(lab, script);
  for (let step = 1; step <= PROGRESS_STEPS; step++) {
    const time = Math.round((ms * step) / PROGRESS_STEPS);
    if (lastCall && !covers && lastCall.time <= time) {
      session.approach(lastCall.time);
      covers = lab.handsets.map((handset) => handset.lcd());
    }
    session.advanceTo(time);
    if (step === PROGRESS_STEPS) lab.finish();
    if (step % (PROGRESS_STEPS / PICTURES) === 0) {
      for (const [index, handset] of lab.handsets.entries()) pictures[index].push({ time, picture: handset.lcd() });
    }
    onProgress(step / PROGRESS_STEPS);
  }
  return lab.handsets.map(({ profile }, index) => ({
    profile,
    findings: lab.findings.filter(({ device }) => device === profile.id).sort((a, b) => a.time - b.time),
    endedAt: lab.ends.get(profile),
    cover: covers?.[index] ?? lab.handsets[index].lcd(),
    pictures: pictures[index],
  }));
}

function toJson(reports: DeviceReport[]): object {
  const devices = reports.map(({ profile, findings, endedAt }) => ({
    id: profile.id,
    endedAt,
    findings: findings.map(({ code, severity, message, time, fix, source, uses }) => ({
      code,
      severity,
      message,
      time,
      fix,
      source,
      uses,
    })),
  }));
  return { devices };
}

function toText(reports: DeviceReport[], blindSpots: readonly string[]): string {
  const rows = reports.flatMap(({ profile, findings, endedAt }) =>
    findings.length === 0
      ? [endedAt === undefined ? [profile.id, "ok"] : [profile.id, "ended", "", seconds(endedAt)]]
      : findings.map(({ severity, code, time, message, ...where }, index) => {
          const places = where.source ? ` At ${placesOf(where)}` : "";
          return [index === 0 ? profile.id : "", severity, code, seconds(time), plain(message + places)];
        }),
  );
  const findings = reports.flatMap((report) => report.findings);
  const fixes = [...new Map(findings.map(({ code, fix }) => [code, fix]))];
  const advice = fixes.length > 0 ? `\nThe usual fixes:\n${formatTable(fixes, "  ")}` : "";
  const summary = [`In all: ${countFindings(findings)}.`, ...blindSpots].join(" ");
  return `${formatTable(rows)}${advice}\n${summary}\n`;
}
