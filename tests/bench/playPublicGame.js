// Plain JavaScript, since a loader for TypeScript would be weighed with the game.

import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const PLAY_MS = 30_000;
const HOLD_MS = 400;
const KEYS = ["left", "fire", "right", "up", "down"];
/** Gets past many a title and menu, for a game that has no script. */
export const OPENING = "3000:fire 4000:fire 5000:fire";

/** The library of the built Candybar in this folder. */
export const libraryIn = (root) => import(pathToFileURL(`${root}/dist/node/index.js`).href);

/** The whole run counts, from a cold start. A game that ends or fails is timed until then. */
export function play({ Handset, loadSuite }, path, timeOnce) {
  const beside = (extension) => {
    const file = path.replace(/jar$/i, extension);
    return existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;
  };
  const script = beside("keys") ?? OPENING;
  const suite = loadSuite(path);
  const handset = new Handset({ device: beside("device") ?? "motorola-e398" });
  const ms = timeOnce(() => {
    handset.launch(suite);
    handset.play(script);
    for (let turn = 0; turn * HOLD_MS < PLAY_MS && handset.state === "active"; turn++) {
      handset.press(KEYS[turn % KEYS.length], HOLD_MS);
    }
  });
  return { speed: handset.time / ms, frames: handset.frames, hasFailed: handset.errors.length > 0 };
}

// As a program, it prints the most kilobytes that playing one game took.
if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  play(await libraryIn(process.argv[2]), process.argv[3], (work) => work());
  // On Linux, `maxRSS` starts at the peak of the process that started this one.
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "latin1") : "";
  console.log(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}
