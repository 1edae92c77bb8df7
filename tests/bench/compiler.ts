import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ECJ_OPTIONS, hasEcj } from "../../emulator/tools/java/jdk.ts";
import { readFolder, writeFolder, writeJar } from "../../emulator/tools/java/programs.ts";
import { buildStubs } from "../../emulator/tools/java/stubs.ts";
import { report } from "./report.ts";
import { median } from "./timing.ts";

const LINES = 10_000;
const TURNS = 7;
/** A game, and the densest of the test programs. */
const MODELS = ["emulator/cli/javaTemplate/src", "tests/java/language"];

const sourcesIn = (folder) =>
  Object.fromEntries(Object.entries(readFolder(folder)).filter(([path]) => path.endsWith(".java")));
const linesIn = (sources) => Object.values(sources).join("").split("\n").length;

/** Copies of the models, each in a package of its own. */
function largeProgram() {
  const sources = {};
  for (let copy = 0; linesIn(sources) < LINES; copy++) {
    for (const [path, bytes] of Object.entries(sourcesIn(MODELS[copy % MODELS.length]))) {
      if (path.includes("/")) sources[path] = String(bytes);
      else sources[`p${copy}/${path}`] = `package p${copy};\n${bytes}`;
    }
  }
  return sources;
}

function timeCall(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const timeProcess = (command, ...args) => timeCall(() => execFileSync(command, args, { stdio: "pipe" }));

/** Measures the sources in the folder that CANDYBAR_SOURCES names, or else a program made of the models. */
export async function reportCompiler() {
  if (!hasEcj()) return report("the Java compiler", "not measured: ecj is not installed");
  const { loadSuite } = await import(pathToFileURL("dist/node/index.js").href);
  const scratch = mkdtempSync(join(tmpdir(), "candybar-bench-"));
  try {
    const from = process.env.CANDYBAR_SOURCES ?? writeFolder(join(scratch, "src"), largeProgram());
    const stubs = writeJar(join(scratch, "api.jar"), buildStubs());
    const turns = Array.from({ length: TURNS }, () => [
      timeProcess("ecj", ...ECJ_OPTIONS, "-g", "-bootclasspath", stubs, "-d", join(scratch, "bin"), from),
      timeProcess(process.execPath, "emulator/cli/candybar.js", "build", from, "--out", join(scratch, "dist/a.jar")),
      timeCall(() => loadSuite(from)),
    ]);
    const [ecj, whole, warm] = [0, 1, 2].map((side) => median(turns.map((turn) => turn[side])));
    const against = (ms) => `${ms.toFixed(0)} ms, ${(ms / ecj).toFixed(2)}× ecj`;
    report(`${linesIn(sourcesIn(from))} lines of Java, ecj's whole process`, `${ecj.toFixed(0)} ms`);
    report("candybar build, whole process", against(whole));
    report("built again in a running process", against(warm));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
