import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Handset, loadSuite } from "../../dist/node/index.js";
import { BUDGET_MS, timeTypical } from "./timing.ts";

export const PROGRAM = fileURLToPath(new URL("../java/bench/program.jar", import.meta.url));
const PEER = fileURLToPath(new URL("Peer.java", import.meta.url));
/** As in the program's Main.java. */
const PERIOD_MS = 1_000_000;
/** Otherwise work that allocates pays for the first touch of each page, which can make Java look ten times slower. */
const READY_HEAP = ["-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch"];

/** A phone that is ready to do a piece of tests/java/bench. Each `round` does it once more. */
export function startWork(name, count, options = {}) {
  const suite = loadSuite(PROGRAM);
  const handset = new Handset(options);
  handset.launch({ ...suite, attributes: new Map([...suite.attributes, ["Work", name], ["Count", `${count}`]]) });
  handset.advance(PERIOD_MS / 2);
  return {
    round: () => handset.advance(PERIOD_MS),
    result() {
      const results = new Set(handset.stdout.trim().split("\n"));
      if (handset.errors.length > 0 || results.size > 1) throw new Error(`${name} failed`, { cause: handset.errors });
      return Number([...results][0]);
    },
  };
}

export function timeHere(name, count, options = {}) {
  const { round, result } = startWork(name, count, options);
  return { ms: timeTypical(round), result: result() };
}

/** A JRE will not do, since Peer.java is run from its source. */
export const hasJdk = () => spawnSync("java", ["--list-modules"]).stdout?.includes("jdk.compiler") ?? false;

/** As `timeHere`, for each name in `counts`, with the same class files. */
export function timeOnJava(counts, ...flags) {
  const pairs = Object.entries(counts).flat().map(String);
  const args = [...flags, ...READY_HEAP, "-Djava.awt.headless=true", "-cp", PROGRAM, PEER, `${BUDGET_MS}`, ...pairs];
  const { status, stdout, stderr } = spawnSync("java", args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`java failed: ${stderr}`);
  const lines = stdout.trim().split("\n");
  return lines.map((line) => line.split(" ").map(Number)).map(([ms, result]) => ({ ms, result }));
}
