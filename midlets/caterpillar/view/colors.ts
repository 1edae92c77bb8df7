import type { Theme } from "../../common/Theme.ts";

export const THEME: Theme = {
  panel: 0x14301c,
  border: 0x68a838,
  text: 0xe8f4d0,
  title: 0xffd838,
  highlight: 0xa8e040,
  highlightText: 0x14280c,
};
