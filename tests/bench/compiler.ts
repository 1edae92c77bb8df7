import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileJava } from "../../emulator/suite/java/compileJava.ts";
import { ECJ_OPTIONS, hasEcj } from "../../emulator/tools/java/jdk.ts";
import { readFolder, writeFolder, writeJar } from "../../emulator/tools/java/programs.ts";
import { buildStubs } from "../../emulator/tools/java/stubs.ts";
import { report } from "./report.ts";
import { median, timeBest } from "./timing.ts";

const LINES = 10_000;
const TURNS = 7;
/** A game, and the densest of the test programs. */
const MODELS = ["emulator/cli/javaTemplate/src", "tests/java/language"];

const linesIn = (sources) => Object.values(sources).join("").split("\n").length;

/** Copies of the models, each in a package of its own. */
function largeProgram() {
  const sources = {};
  for (let copy = 0; linesIn(sources) < LINES; copy++) {
    const files = Object.entries(readFolder(MODELS[copy % MODELS.length])).filter(([path]) => path.endsWith(".java"));
    for (const [path, bytes] of files) {
      if (path.includes("/")) sources[path] = String(bytes);
      else sources[`p${copy}/${path}`] = `package p${copy};\n${bytes}`;
    }
  }
  return sources;
}

function timeProcess(command, ...args) {
  const start = performance.now();
  execFileSync(command, args, { stdio: "pipe" });
  return performance.now() - start;
}

export function reportCompiler() {
  const sources = largeProgram();
  const title = `${linesIn(sources)} lines of Java`;
  report(`${title}, in a warm process`, `${timeBest(() => compileJava(sources)).toFixed(0)} ms`);
  if (!hasEcj()) return report(`${title}, against ecj`, "not measured: ecj is not installed");
  const scratch = mkdtempSync(join(tmpdir(), "candybar-bench-"));
  try {
    const [from, stubs] = [
      writeFolder(join(scratch, "src"), sources),
      writeJar(join(scratch, "api.jar"), buildStubs()),
    ];
    const turns = Array.from({ length: TURNS }, () => [
      timeProcess(process.execPath, "emulator/cli/candybar.js", "build", from, "--out", join(scratch, "dist/a.jar")),
      timeProcess("ecj", ...ECJ_OPTIONS, "-g", "-bootclasspath", stubs, "-d", join(scratch, "bin"), from),
    ]);
    const [ours, theirs] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
    report(
      `${title}, candybar build`,
      `${ours.toFixed(0)} ms, ${(ours / theirs).toFixed(2)}× ecj's ${theirs.toFixed(0)} ms`,
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
