// `npm run java:oracle -- PART…` holds the compiler to ecj, OpenJDK and ProGuard. docs/java.md describes the parts.

import { writeFileSync } from "node:fs";
import { compileJava } from "../../../../emulator/suite/java/compileJava.ts";
import { compile, isPlain, programNames, readSources } from "../../../../emulator/tools/java/programs.ts";
import { mutate } from "../mutate.ts";
import { WRONG_PROGRAMS } from "../wrongPrograms.ts";
import { Jobs } from "./Jobs.ts";
import { compareStackMaps } from "./stackMaps.ts";

const MUTANTS = Number(process.env.JAVA_MUTANTS ?? 1000);
const SHOWN = 25;

const jobs = new Jobs();
process.env.JAVA_SEEDS ??= "1-200";

function conclude(summary, faults) {
  for (const fault of faults.slice(0, SHOWN)) console.log(`  ${fault}`);
  console.log(`${summary}: ${faults.length === 0 ? "all agree" : `${faults.length} differ`}`);
  if (faults.length > 0) process.exitCode = 1;
}

const allPrograms = () => Promise.all(programNames().map(async (name) => ({ name, sources: await readSources(name) })));

const PARTS = {
  wrong() {
    const answers = WRONG_PROGRAMS.map(({ source }) => jobs.compile({ "T.java": source }));
    jobs.finish();
    const lines = WRONG_PROGRAMS.map(({ brief }, at) => [brief, answers[at]()[0]?.line]);
    writeFileSync(
      new URL("../wrongLines.json", import.meta.url),
      `${JSON.stringify(Object.fromEntries(lines), null, 2)}\n`,
    );
    const ours = WRONG_PROGRAMS.map(({ source }) => compileJava({ "T.java": source }).diagnostics[0]?.line);
    const faults = lines.flatMap(([brief, line], at) =>
      line && line === ours[at] ? [] : `${brief}: ${ours[at]}, not ${line}`,
    );
    conclude(`The lines of ${lines.length} wrong programs`, faults);
  },

  async programs() {
    const checks = (await allPrograms()).map(({ name, sources }) => {
      const [ours, theirs] = [jobs.folderOf(compile(sources)), jobs.folderOf()];
      const [errors, refusals] = [jobs.compile(sources, theirs), jobs.verify(ours)];
      const [printed, expected] = isPlain(sources) ? [jobs.run(ours), jobs.run(theirs)] : [];
      return () => {
        const fault = errors()[0]?.message || refusals() || (printed?.() !== expected?.() && "prints something else");
        return fault ? `${name}: ${fault}` : [];
      };
    });
    jobs.finish();
    conclude(
      `${checks.length} programs with seeds ${process.env.JAVA_SEEDS}, verified and run`,
      checks.flatMap((check) => check()),
    );
  },

  async stackmaps() {
    const programs = (await allPrograms()).map(({ name, sources }) => {
      const moved = Object.entries(sources).map(([path, text]) => [`${name}/${path}`, intoPackage(text, name)]);
      return compile(Object.fromEntries(moved));
    });
    const { count, differences } = compareStackMaps(Object.assign({}, ...programs), jobs);
    conclude(
      `${count} frames`,
      differences.map(({ where, ours, theirs }) => `${where}: ${ours}, not ${theirs}`),
    );
  },

  async mutants() {
    const programs = (await allPrograms()).filter(({ name }) => !/generated|long-method/.test(name));
    const files = programs.flatMap(({ sources }) => Object.keys(sources).map((path) => ({ sources, path })));
    let accepted = 0;
    const checks = Array.from({ length: MUTANTS }, (_, seed) => {
      const { sources, path } = files[seed % files.length];
      const mutant = { ...sources, [path]: mutate(sources[path], seed) };
      const { classes, diagnostics } = compileJava(mutant, { apis: "none" });
      if (diagnostics.length === 0) accepted++;
      const [errors, refusals] = [jobs.compile(mutant), jobs.verify(jobs.folderOf(Object.fromEntries(classes)))];
      return () => {
        const [ours, theirs] = [diagnostics[0], errors()[0]];
        if (Boolean(ours) === Boolean(theirs)) return refusals() || [];
        const { file, line, message } = ours ?? theirs;
        const text = Object.entries(mutant)
          .find(([other]) => other.endsWith(file))[1]
          .split("\n")[line - 1];
        return `only ${ours ? "we refuse" : "ecj refuses"} seed ${seed}: ${message}: ${text.trim()}`;
      };
    });
    jobs.finish();
    conclude(
      `Whether ${MUTANTS} mutants are Java, as ${accepted} are`,
      checks.flatMap((check) => check()),
    );
  },
};

/** So that all the programs can go through ProGuard at once. */
function intoPackage(text, program) {
  const prefix = `p_${program.replaceAll("-", "_")}`;
  const moved = text.replace(/(?<![\w."])(other|shapes|p)\.(?=[A-Z*;])/g, `${prefix}.$1.`);
  return /^package /m.test(text) ? moved.replace(/^package /m, `package ${prefix}.`) : `package ${prefix}; ${moved}`;
}

const chosen = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) await part();
