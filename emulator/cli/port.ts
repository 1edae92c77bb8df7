import { join } from "node:path";
import { plural } from "../handset/plural.ts";
import { coveringSet } from "../handset/profile/coveringSet.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import { durationOf, parseScript } from "../handset/session/script.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { causesOf } from "../lab/causes.ts";
import { htmlReport } from "../lab/htmlReport.ts";
import type { Report } from "../lab/Report.ts";
import { makeFolderFor, writeOutput } from "./files.ts";
import { printJarNotes } from "./jarNotes.ts";
import { JAVA_OPTIONS } from "./java/options.ts";
import {
  defineCommand,
  JOBS_OPTION,
  readDevice,
  readDuration,
  readJobs,
  readKeys,
  readSeed,
  soleOperand,
} from "./options.ts";
import { Pool } from "./Pool.ts";
import { readBaseline, writeBaseline } from "./port/baseline.ts";
import { toJson, toText } from "./port/formats.ts";
import { openGame } from "./port/openGame.ts";
import { replayCommand } from "./port/replayCommand.ts";
import { toSarif } from "./port/sarif.ts";
import { compare, findRoute, showHealthy } from "./port/share.ts";
import { tasksFor } from "./port/tasks.ts";
import { allProfiles } from "./profiles.ts";

const NEEDS_COMPARISON =
  "key-ignored and off-screen are found by comparing handsets; add one that the game works on, with --devices A,B";

export const port = defineCommand({
  usage: "candybar port MIDLET [options]",
  summary: "Runs a MIDlet on many handsets, and reports what breaks where.",
  options: {
    devices: { value: "A,B", help: "only these handsets, by id (see candybar devices) or .json file; or all" },
    device: { value: "ID|FILE.json", help: "only this handset" },
    keys: { value: "SCRIPT|FILE.txt", help: "what to press, and when: see candybar help run" },
    midlet: { value: "N|NAME", help: "which MIDlet of a JAR (default: the first)" },
    ms: { value: "N", help: "virtual milliseconds to run (default: a second past the script)" },
    seed: { value: "N", help: "decides new Random() and the order of the keys (default 0)" },
    strict: { help: "make each handset's limits bite, as on the real phone" },
    out: { value: "DIR", help: "write DIR/index.html, a report with pictures" },
    json: { help: "print the findings as one JSON object" },
    format: { value: "text|json|sarif", help: "how to print them; SARIF is for code review" },
    baseline: { value: "FILE.json", help: "fail only for errors that this file does not list" },
    "save-baseline": { value: "FILE.json", help: "write such a file, of this run's findings" },
    ...JOBS_OPTION,
    ...JAVA_OPTIONS,
  },
  notes: `Without --devices it takes a few handsets that between them have every difference.
Without --keys it plays the descriptor's Candybar-Tour, or else finds its own way into the game.

Exit status: 0 no new error, 1 at least one, 2 bad input.`,
  examples: ["candybar port arkanoid-2006 --out report", "candybar port game.jar --devices nokia-6300,siemens-s65"],

  async execute(operands, options, output) {
    const midlet = soleOperand(operands);
    if (!midlet) throw new BadInput("port needs a MIDlet, as in: candybar port arkanoid-2006");
    const { format = options.json ? "json" : "text", "save-baseline": newBaseline } = options;
    if (!["text", "json", "sarif"].includes(format))
      throw new BadInput(`--format is text, json or sarif, not "${format}"`);
    const known = options.baseline === undefined ? new Set<string>() : readBaseline(options.baseline);
    const asked = readDevices([options.devices, options.device].filter((list) => list !== undefined));
    const size = readJobs(options.jobs);
    const runOptions = { seed: readSeed(options.seed), strict: options.strict };
    const setup = { midlet, options, asked, runOptions };
    const game = await openGame(setup);
    const { profiles, jar } = game;
    const [givenKeys, givenMs] = [
      options.keys === undefined ? undefined : readKeys(options.keys),
      readDuration(options.ms),
    ];
    const reportFile = options.out === undefined ? undefined : join(options.out, "index.html");
    for (const path of [reportFile, newBaseline]) if (path) makeFolderFor(path);

    if (jar) printJarNotes(jar, output, { midlet: options.midlet === undefined });
    if (profiles.length === 1) output.err(`note: ${NEEDS_COMPARISON}\n`);
    const pool = new Pool({ size, tasks: tasksFor(game, runOptions), worker: "portWorker", setup });
    let report: Report;
    try {
      const onTrial = (count: number) => output.progress(`Looking for the game: ${plural(count, "move")}`, false);
      const { keys, isBlind } =
        givenKeys === undefined
          ? await findRoute(pool, game, runOptions, onTrial)
          : { keys: givenKeys, isBlind: false };
      const script = parseScript(keys);
      const playing = { script, ms: givenMs ?? durationOf(script), isBlind };
      const played = await compare(pool, game, playing, (share) => {
        output.progress(`Running on ${plural(profiles.length, "handset")}: ${Math.round(100 * share)}%`, share === 1);
      });
      const devices = [...played.devices, ...game.failures].sort(
        (a, b) => asked.indexOf(a.profile) - asked.indexOf(b.profile),
      );
      const entries = causesOf(devices.flatMap(({ findings }) => findings)).map(async (cause) => ({
        ...cause,
        isKnown: known.has(cause.id),
        replay: replayCommand(midlet, options, keys, cause.findings[0]),
        healthy: reportFile ? await showHealthy(pool, playing, played.devices, cause) : undefined,
      }));
      report = {
        name: game.suiteFor(profiles[0]).attributes.get("MIDlet-Name") ?? midlet,
        keys,
        devices,
        notTargeted: game.ruledOut,
        reach: played.reach,
        notes: [...played.notes, ...game.notes],
        entries: await Promise.all(entries),
      };
    } finally {
      pool.close();
    }

    if (reportFile) writeOutput(reportFile, htmlReport(report));
    if (newBaseline) writeBaseline(newBaseline, report.entries);
    if (format === "text") output.out(toText(report));
    else output.out(`${JSON.stringify(format === "json" ? toJson(report) : toSarif(report, midlet))}\n`);
    if (reportFile) output.err(`The report is in ${reportFile}\n`);
    return !newBaseline && report.entries.some(({ severity, isKnown }) => severity === "error" && !isKnown) ? 1 : 0;
  },
});

function readDevices(lists: string[]): readonly Profile[] {
  if (lists.length === 0) return coveringSet(allProfiles());
  if (lists.join().trim().toLowerCase() === "all") return allProfiles();
  const names = new Set(lists.flatMap((list) => list.split(",").map((name) => name.trim())).filter(Boolean));
  const profiles = [...names].map(readDevice);
  if (profiles.length === 0) throw new BadInput("--devices names no handset");
  const twin = profiles.find((profile, index) => profiles.findIndex(({ id }) => id === profile.id) !== index);
  if (twin) throw new BadInput(`two of the handsets have the id "${twin.id}"; give each its own`);
  return profiles;
}
