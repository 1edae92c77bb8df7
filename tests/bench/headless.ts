import { Handset, loadSuite } from "../../dist/node/index.js";

const MINUTE_MS = 60_000;
const HOLD_MS = 400;
/** More presses of fire than any game needs to get from a result, through its menus, back into play. */
const MENU_DEPTH = 20;

/** The class of each game's scene of play, and the keys to press there in turn. */
export const GAMES = {
  arkanoid: { scene: "PlayScene", keys: ["fire", "left", "fire", "right"] },
  sokoban: { scene: "PlayScene", keys: ["up", "left", "down", "right"] },
  caterpillar: { scene: "PlayScene", keys: ["fire", "left", "fire", "right"] },
  expanse: { scene: "PlayScene", keys: ["fire", "left", "fire", "up"] },
  smasher: { scene: "LevelScene", keys: ["right", "fire", "right", "up", "left"] },
};

/** Plays for `ms` of virtual time, and returns the real milliseconds it took. Time in menus counts towards neither. */
export function play(handset, game, ms) {
  const { scene, keys } = GAMES[game];
  const isInPlay = () => handset.state === "active" && handset.midlet.canvas.stagehand.scene.constructor.name === scene;
  let elapsed = 0;
  for (let turn = 0; turn * HOLD_MS < ms; turn++) {
    for (let depth = 0; depth < MENU_DEPTH && !isInPlay(); depth++) handset.press("fire", HOLD_MS);
    if (!isInPlay() || handset.errors.length > 0) {
      throw new Error(`${game} did not keep playing`, { cause: handset.errors });
    }
    const start = performance.now();
    handset.press(keys[turn % keys.length], HOLD_MS);
    elapsed += performance.now() - start;
  }
  return elapsed;
}

function launch(game) {
  const handset = new Handset();
  handset.launch(loadSuite(game));
  handset.advance(HOLD_MS);
  play(handset, game, MINUTE_MS);
  return handset;
}

/** How many times faster than real time the game runs: the median of five spells. */
export function speedOf(game) {
  const handset = launch(game);
  const ratios = Array.from({ length: 5 }, () => (2 * MINUTE_MS) / play(handset, game, 2 * MINUTE_MS));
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
  play(handset, game, 60 * MINUTE_MS);
  return { before, after: megabytes(), frames: handset.frames };
}
