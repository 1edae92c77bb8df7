import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Handset, loadSuite } from "../../dist/node/index.js";
import { report } from "./report.ts";
import { sizedJar, USUAL_LEVELS } from "./sizedJar.ts";
import { timeTypical } from "./timing.ts";
import { startWork } from "./work.ts";

/** By the heap's own estimate these take 800 KB, which is all that an E398 has. */
const USUAL_THINGS = 6000;
const USUAL_RECORDS = 200;
const USUAL_SLOW_RECORDS = 900;
const USUAL_CHARACTERS = 10_000;
/** As in tests/java/bench/Texts.java. */
const TEXT_WORK = [
  ...["append, charAt", "setCharAt", "setLength", "insert at either end", "deleteCharAt at either end"],
  ...["s += x, charAt", "hashCode", "startsWith", "indexOf", "compareTo"],
];
/** Its record stores have room for ten times that. */
const DEVICE = { device: "nokia-6300" };

function megabytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** `job` makes a phone and returns it. Memory is the mean of several phones, held at once. */
function measure(job) {
  const ms = timeTypical(job);
  const before = megabytes();
  const held = [job(), job(), job()];
  return { ms, megabytes: (megabytes() - before) / held.length };
}

function launching(folder, levels) {
  const path = join(folder, `${levels}.jar`);
  writeFileSync(path, sizedJar(levels));
  return () => {
    const handset = new Handset(DEVICE);
    handset.launch(loadSuite(path));
    while (handset.stdout === "" && handset.time < 60_000) handset.advance(10);
    if (handset.stdout === "") throw new Error("the game never painted", { cause: handset.errors });
    return handset;
  };
}

const working = (name, count) => () => {
  const work = startWork(name, count, DEVICE);
  if (work.result() !== count) throw new Error(`${name} kept ${work.result()} of ${count}`);
  return work;
};

export function reportGrowth() {
  const folder = mkdtempSync(join(tmpdir(), "candybar-bench-"));
  const jobs = {
    "JAR size": (scale) => launching(folder, scale * USUAL_LEVELS),
    heap: (scale) => working("Hoard", scale * USUAL_THINGS),
    "record count": (scale) => working("Records", scale * USUAL_RECORDS),
    "records, added 50 ms apart": (scale) => working("SlowRecords", scale * USUAL_SLOW_RECORDS),
    ...Object.fromEntries(
      TEXT_WORK.map((name) => [`text: ${name}`, (scale) => working(`text ${name}`, scale * USUAL_CHARACTERS)]),
    ),
  };
  try {
    for (const [name, jobAt] of Object.entries(jobs)) {
      const [usual, large] = [measure(jobAt(1)), measure(jobAt(10))];
      const change = (key) =>
        `${usual[key].toFixed(1)} → ${large[key].toFixed(1)} (${(large[key] / usual[key]).toFixed(1)}×)`;
      report(`ten times the ${name}`, `ms ${change("ms")}, MB ${change("megabytes")}`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
