import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { libraryIn, play } from "./playPublicGame.js";
import { report } from "./report.ts";
import { median, timeOnce } from "./timing.ts";

const LEAST_ANIMATED_FRAMES = 300;
const TURNS = 3;
const GAMES_WEIGHED = 8;

/** This build, and the one in the folder that CANDYBAR_BASELINE names. */
export const ROOTS = [process.cwd(), process.env.CANDYBAR_BASELINE].filter(Boolean);

/** The JARs in the folder that CANDYBAR_GAMES names. */
export function publicJars() {
  const folder = process.env.CANDYBAR_GAMES;
  const names = folder && existsSync(folder) ? readdirSync(folder).filter((name) => /\.jar$/i.test(name)) : [];
  return names.map((name) => ({ name, path: join(folder, name) }));
}

/** The median run of each build, which take turns. Undefined if the game fails on any. */
function playInTurns(libraries, path) {
  try {
    const turns = Array.from({ length: TURNS }, () => libraries.map((library) => play(library, path, timeOnce)));
    if (turns.flat().some(({ hasFailed }) => hasFailed)) return undefined;
    return {
      frames: turns[0][0].frames,
      speeds: libraries.map((_, side) => median(turns.map((turn) => turn[side].speed))),
    };
  } catch {
    return undefined;
  }
}

const peakKilobytes = (root, path) =>
  Number(execFileSync(process.execPath, ["tests/bench/playPublicGame.js", root, path]));

const againstBaseline = (pairs, unit) =>
  ROOTS.length > 1 ? `, ${median(pairs.map(([ours, theirs]) => ours / theirs)).toFixed(2)}× the baseline's${unit}` : "";

/** Beside `NAME.jar`, `NAME.keys` may hold a key script that takes it into play, and `NAME.device` the id of its handset. */
export async function reportPublicGames() {
  const jars = publicJars();
  if (jars.length === 0) return report("public games", "not measured: CANDYBAR_GAMES names no folder of JARs");
  const libraries = await Promise.all(ROOTS.map(libraryIn));
  const runs = jars.flatMap(({ name, path }) => {
    const run = playInTurns(libraries, path);
    report(
      name,
      run ? `${run.speeds[0].toFixed(0)}× real time${againstBaseline([run.speeds], "")}` : "left out: it fails",
    );
    return run ? [{ ...run, path }] : [];
  });
  // A game that waits in a menu costs next to nothing.
  const animated = runs.filter(({ frames }) => frames >= LEAST_ANIMATED_FRAMES);
  for (const [title, some] of Object.entries({ "public games": runs, "those that animate": animated })) {
    const speeds = some.map((run) => run.speeds);
    const figure = median(speeds.map(([ours]) => ours))?.toFixed(0) ?? "no";
    report(`${title}, median of ${some.length}`, `${figure}× real time${againstBaseline(speeds, " speed")}`);
  }
  const peaks = animated.slice(0, GAMES_WEIGHED).map(({ path }) => ROOTS.map((root) => peakKilobytes(root, path)));
  report(
    `peak memory, median of ${peaks.length}`,
    `${median(peaks.map(([ours]) => ours)) >> 10} MB${againstBaseline(peaks, "")}`,
  );
}
