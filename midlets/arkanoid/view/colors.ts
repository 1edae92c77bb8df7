import type { Theme } from "../../common/Theme.ts";

export const THEME: Theme = {
  panel: 0x101838,
  border: 0x5878c8,
  text: 0xd8e4f8,
  title: 0xffd848,
  highlight: 0xff9820,
  highlightText: 0x281000,
};

/** The same colour at half its brightness. */
export const shade = (color: number): number => (color >> 1) & 0x7f7f7f;
