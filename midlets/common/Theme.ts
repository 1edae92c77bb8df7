/** The colours of a game's menus, help and soft-key bar. */
export interface Theme {
  readonly panel: number;
  readonly border: number;
  readonly text: number;
  readonly title: number;
  readonly highlight: number;
  readonly highlightText: number;
}

export const INK = 0x000000;
export const PAPER = 0xffffff;

/** A two-colour screen rounds each colour to black or white, which can make text and its ground the same. */
export const MONO_THEME: Theme = {
  panel: PAPER,
  border: INK,
  text: INK,
  title: INK,
  highlight: INK,
  highlightText: PAPER,
};
