import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Handset, loadSuite } from "../../dist/node/index.js";
import { report } from "./report.ts";
import { median, timeOnce } from "./timing.ts";

const PLAY_MS = 30_000;
const LEAST_ANIMATED_FRAMES = 300;
const HOLD_MS = 400;
const KEYS = ["left", "fire", "right", "up", "down"];
/** Gets past many a title and menu, for a game that has no script. */
export const OPENING = "3000:fire 4000:fire 5000:fire";

/** The whole run counts, from a cold start. A game that ends or fails is timed until then. */
function play(path) {
  const beside = (extension) => {
    const file = path.replace(/jar$/i, extension);
    return existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;
  };
  const script = beside("keys") ?? OPENING;
  const suite = loadSuite(path);
  const handset = new Handset({ device: beside("device") });
  const ms = timeOnce(() => {
    handset.launch(suite);
    handset.play(script);
    for (let turn = 0; turn * HOLD_MS < PLAY_MS && handset.state === "active"; turn++) {
      handset.press(KEYS[turn % KEYS.length], HOLD_MS);
    }
  });
  return { speed: handset.time / ms, frames: handset.frames, hasFailed: handset.errors.length > 0 };
}

/** The JARs in the folder that CANDYBAR_GAMES names. */
export function publicJars() {
  const folder = process.env.CANDYBAR_GAMES;
  const names = folder && existsSync(folder) ? readdirSync(folder).filter((name) => /\.jar$/i.test(name)) : [];
  return names.map((name) => ({ name, path: join(folder, name) }));
}

/** Beside `NAME.jar`, `NAME.keys` may hold a key script that takes it into play, and `NAME.device` the id of its handset. */
export function reportPublicGames() {
  const jars = publicJars();
  if (jars.length === 0) return report("public games", "not measured: CANDYBAR_GAMES names no folder of JARs");
  const runs = [];
  for (const { name, path } of jars) {
    try {
      const { speed, frames, hasFailed } = play(path);
      report(name, hasFailed ? "left out: it threw an exception" : `${speed.toFixed(0)}× real time, ${frames} frames`);
      if (!hasFailed) runs.push({ speed, frames });
    } catch (error) {
      report(name, `left out: ${error.message}`);
    }
  }
  // A game that waits in a menu costs next to nothing.
  const animated = runs.filter(({ frames }) => frames >= LEAST_ANIMATED_FRAMES);
  for (const [title, some] of Object.entries({ "public games": runs, "those that animate": animated })) {
    const speed = median(some.map((run) => run.speed));
    report(`${title}, median of ${some.length}`, `${speed?.toFixed(0) ?? "no"}× real time`);
  }
}
