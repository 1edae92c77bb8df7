import type { Tune } from "../common/Sound.ts";

// biome-ignore format: a tune reads best on one line
export const TUNES = {
  title: [[50, 6], [57, 6], [62, 6], [65, 3], [64, 3], [69, 12]],
  red: [[91, 1]],
  blue: [[67, 1], [60, 1], [55, 2]],
  hit: [[48, 1], [55, 1], [72, 1]],
  bounce: [[79, 1], [86, 1]],
  crash: [[58, 2], [52, 2], [46, 3], [40, 8]],
  wave: [[50, 3], [51, 3], [50, 3]],
  cleared: [[69, 2], [74, 2], [78, 2], [81, 6]],
  weapon: [[76, 1], [83, 1]],
  field: [[62, 1], [69, 1], [74, 2]],
  won: [[62, 4], [69, 4], [74, 4], [78, 2], [76, 2], [81, 4], [86, 12]],
  lost: [[62, 6], [57, 6], [53, 6], [52, 6], [50, 14]],
} as const satisfies Record<string, Tune>;
