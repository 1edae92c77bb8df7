import { Handset, loadSuite } from "../../dist/node/index.js";

const MINUTE_MS = 60_000;
const KEYS = ["fire", "left", "fire", "right"];

/** Presses keys for `ms` of virtual time, so that the game is in play and not idling on a menu. */
function play(handset, ms) {
  const end = handset.time + ms;
  for (let turn = 0; handset.time < end; turn++) handset.press(KEYS[turn % KEYS.length], 400);
  if (handset.state !== "active" || handset.errors.length > 0) throw new Error("the game did not keep playing");
}

function launch(game) {
  const handset = new Handset();
  handset.launch(loadSuite(game));
  play(handset, MINUTE_MS);
  return handset;
}

/** How many times faster than real time the game runs: the median of five spells. */
export function speedOf(game) {
  const handset = launch(game);
  const ratios = Array.from({ length: 5 }, () => {
    const start = performance.now();
    play(handset, 2 * MINUTE_MS);
    return (2 * MINUTE_MS) / (performance.now() - start);
  });
  return ratios.sort((a, b) => a - b)[2];
}

/** Megabytes in use after the first minute, and after an hour more. */
export function memoryOverAnHour(game) {
  const megabytes = () => {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 2 ** 20;
  };
  const handset = launch(game);
  const before = megabytes();
  play(handset, 60 * MINUTE_MS);
  return { before, after: megabytes(), frames: handset.frames };
}
