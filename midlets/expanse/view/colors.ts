import type { Theme } from "../../common/Theme.ts";

export const THEME: Theme = {
  panel: 0x081420,
  border: 0x287890,
  text: 0xc8e8f0,
  title: 0xffe060,
  highlight: 0x60f0ff,
  highlightText: 0x001828,
};

export const WEAPON_COLORS = { red: 0xff7070, blue: 0x70b0ff } as const;
