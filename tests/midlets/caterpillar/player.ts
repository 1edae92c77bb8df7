import { Handset, loadSuite } from "candybar";
import { placeOf, STATES } from "../../../midlets/caterpillar/rules/crawl.ts";

export const TICK = 30;
const suite = loadSuite("caterpillar");

export function openMenu(options = {}) {
  const handset = new Handset(options);
  handset.launch(suite);
  handset.advance(500);
  return handset;
}

/** The game is for reading only. */
export function startGame(options = {}) {
  const handset = openMenu(options);
  if (options.device === "nokia-5800") handset.play("0:10,10", 200);
  else handset.press("fire");
  return { handset, game: handset.midlet.canvas.game };
}

/** Stings all the time, and flies to where the lowest head will be when the sting gets there. */
export function hunt({ bee, caterpillars, spider, progress, wave }) {
  const [head] = caterpillars.toSorted(([a], [b]) => b.row - a.row)[0];
  const { x, y } = placeOf(head, progress);
  const lead = (STATES[head.state].facing * (5 + wave) * (bee.y - y)) / 24;
  const gap = (spider && spider.y < bee.y - 32 ? spider.x : x + lead) - bee.x;
  const keys = Math.abs(gap) < 8 ? [] : [gap < 0 ? "left" : "right"];
  return ["fire", ...keys];
}

/** Holds the keys that `choose(game)` names, tick by tick, until `isDone()` or the game ends. */
export function playOut({ handset, game }, choose, isDone = () => false) {
  let held = [];
  const hold = (keys) => {
    for (const key of held) if (!keys.includes(key)) handset.keyUp(key);
    for (const key of keys) if (!held.includes(key)) handset.keyDown(key);
    held = keys;
    handset.advance(TICK);
  };
  for (let tick = 0; tick < 20_000 && game.state !== "won" && game.state !== "lost" && !isDone(); tick++)
    hold(choose(game));
  hold([]);
}
