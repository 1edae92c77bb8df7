import type { Theme } from "../../common/Theme.ts";

export const THEME: Theme = {
  panel: 0x2c2434,
  border: 0xa06830,
  text: 0xf4e4c8,
  title: 0xffd020,
  highlight: 0xd8a050,
  highlightText: 0x1c1420,
};
