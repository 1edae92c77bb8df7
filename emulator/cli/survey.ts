import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import { attempt, makeFolderFor, writeOutput } from "./files.ts";
import { defineCommand, JOBS_OPTION, readDevice, readDuration, readJobs, soleOperand } from "./options.ts";
import { Pool } from "./Pool.ts";
import { type Game, surveyPage, surveyTable, tallyOf } from "./survey/pages.ts";
import { type Outcome, tryGame } from "./survey/tryGame.ts";
import { plain } from "./table.ts";

const RUN_MS = 6000;
/** Of real time, for each game, besides as long as it is to run. */
const PATIENCE_MS = 60_000;

export const survey = defineCommand({
  usage: "candybar survey FOLDER [options]",
  summary: "Runs every JAR in a folder, and reports which start.",
  options: {
    out: { value: "DIR", help: "write index.html, a contact sheet with a table, and survey.csv there" },
    device: { value: "ID|FILE.json", help: "the handset (default: what suits each game)" },
    ms: { value: "N", help: `virtual milliseconds to run each (default ${RUN_MS})` },
    json: { help: "print the result as one JSON object" },
    ...JOBS_OPTION,
  },
  notes: `A game starts if it draws a frame, and no exception goes uncaught. Subfolders count too.

Exit status: 0 once all were tried, whether or not they start; 2 bad input.`,
  examples: ["candybar survey my-games --out report"],

  async execute(operands, options, output) {
    const folder = soleOperand(operands);
    if (!folder) throw new BadInput("survey needs a folder, as in: candybar survey my-games --out report");
    const device = options.device === undefined ? undefined : readDevice(options.device);
    const ms = readDuration(options.ms) ?? RUN_MS;
    const files = jarsUnder(folder).sort();
    if (files.length === 0) throw new BadInput(`${folder} has no .jar files`);
    const { out } = options;
    if (out !== undefined) makeFolderFor(join(out, "index.html"));

    const size = readJobs(options.jobs);
    const pool = new Pool({ size, tasks: { tryGame }, worker: "surveyWorker", setup: {}, limitMs: PATIENCE_MS + ms });
    const games: Game[] = [];
    const waiting = files.entries();
    let done = 0;
    const work = async () => {
      for (const [index, file] of waiting) {
        const { png, ...outcome } = await pool
          .run("tryGame", { path: join(folder, file), ms, device })
          .catch(({ message }: Error): Outcome => ({ starts: false, reason: message }));
        const picture = png && out !== undefined ? `pictures/${index + 1}.png` : undefined;
        if (png && picture) writeOutput(join(out as string, picture), png);
        games[index] = { file, ...outcome, picture };
        output.progress(`Tried ${++done} of ${files.length}`, done === files.length);
      }
    };
    await Promise.all(Array.from({ length: size }, work)).finally(() => pool.close());

    if (out !== undefined) {
      writeOutput(join(out, "index.html"), surveyPage(`${basename(resolve(folder))}: survey`, games));
      writeOutput(join(out, "survey.csv"), surveyTable(games));
    }
    const failures = games.flatMap(({ file, reason }) => (reason === undefined ? [] : plain(`${file}: ${reason}`)));
    output.out(`${options.json ? JSON.stringify({ games }) : [...failures, tallyOf(games)].join("\n")}\n`);
    return 0;
  },
});

/** By their paths from `root`. A link to a folder is not followed, and `._` begins what a Mac leaves beside a file. */
function jarsUnder(root: string, path = ""): string[] {
  const folder = join(root, path);
  return attempt(`read ${folder}`, () => readdirSync(folder, { withFileTypes: true })).flatMap((entry) => {
    if (entry.isDirectory()) return jarsUnder(root, `${path}${entry.name}/`);
    const isJar = (entry.isFile() || entry.isSymbolicLink()) && /^(?!\._).*\.jar$/is.test(entry.name);
    return isJar ? path + entry.name : [];
  });
}
