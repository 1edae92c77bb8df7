import type { Tune } from "../common/Sound.ts";

// biome-ignore format: a tune reads best on one line
export const TUNES = {
  title: [[67, 4], [69, 4], [71, 4], [74, 8], [71, 4], [74, 4], [79, 12]],
  sting: [[91, 1]],
  sprout: [[62, 1]],
  segment: [[74, 1], [81, 2]],
  spider: [[79, 2], [86, 2], [91, 3]],
  bitten: [[58, 3], [57, 3], [56, 3], [55, 3], [50, 10]],
  wave: [[67, 3], [71, 3], [74, 3], [79, 9]],
  won: [[67, 4], [71, 4], [74, 4], [79, 8], [76, 4], [79, 4], [83, 14]],
  lost: [[62, 7], [60, 7], [58, 7], [57, 7], [55, 18]],
} as const satisfies Record<string, Tune>;
