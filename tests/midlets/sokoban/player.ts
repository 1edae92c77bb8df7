import { readFileSync } from "node:fs";
import { Handset, loadSuite } from "candybar";
import { toXsb } from "../../../midlets/sokoban/rules/notation.ts";

const suite = loadSuite("sokoban");
const WAYS = { u: "up", d: "down", l: "left", r: "right" };

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

export function launch(options = {}) {
  const handset = new Handset(options);
  handset.launch(suite);
  handset.advance(100);
  return handset;
}

/** For reading only. */
export const sceneOf = (handset) => handset.midlet.canvas.stagehand.scene;
export const draftOf = (handset) => handset.midlet.canvas.workshop.draft;
export const savedLevels = (handset) => handset.midlet.canvas.workshop.levels.filter(Boolean).map(toXsb);

export function press(handset, keys) {
  for (const key of keys.split(" ")) handset.press(key, 60);
}

/** Plays moves in the usual notation, where a capital is a push. */
export function walk(handset, moves) {
  for (const move of moves.toLowerCase()) handset.press(WAYS[move], 1);
}

export function choose(handset, ...labels) {
  for (const label of labels) {
    const { menu } = sceneOf(handset);
    if (!menu.rows.includes(label)) throw new Error(`no ${label} among ${menu.rows}`);
    while (menu.rows[menu.selected] !== label) handset.press("down", 1);
    press(handset, "fire");
  }
}

/** From the list of the player's levels, on an E398. */
export function paste(handset, text) {
  choose(handset, "Paste levels");
  handset.type(text);
  press(handset, "soft2");
}
