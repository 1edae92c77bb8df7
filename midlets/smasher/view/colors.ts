import type { Theme } from "../../common/Theme.ts";

export const MENU_BACKGROUND = 0xececec;
/** The ground, b18949, is in the palette of each art/tiles file. */
export const SKY = 0x82daf2;

export const THEME: Theme = {
  panel: 0xfff6dc,
  border: 0x55301a,
  text: 0x2c1a10,
  title: 0x2c7c2c,
  highlight: 0x7a4a28,
  highlightText: 0xffffff,
};
