import type { Tune } from "../common/Sound.ts";

// biome-ignore format: a tune reads best on one line
export const TUNES = {
  title: [[60, 3], [64, 3], [67, 3], [69, 2], [67, 2], [64, 3], [72, 6]],
  pushed: [[50, 1]],
  placed: [[76, 1], [83, 2]],
  undo: [[62, 1], [57, 1]],
  saved: [[72, 1], [79, 2]],
  solved: [[67, 2], [72, 2], [76, 2], [79, 4], [76, 2], [84, 7]],
} as const satisfies Record<string, Tune>;
