import type { Tune } from "../common/Sound.ts";

// biome-ignore format: a tune reads best on one line
export const TUNES = {
  logo: [[64, 5], [71, 5], [76, 5], [74, 5], [79, 5], [83, 12]],
  wall: [[60, 1]],
  racket: [[67, 2]],
  brick: [[79, 1], [84, 2]],
  bonus: [[76, 2], [81, 2], [88, 4]],
  miss: [[55, 4], [52, 4], [48, 8]],
  won: [[72, 4], [76, 4], [79, 4], [84, 8], [79, 4], [84, 14]],
  lost: [[64, 8], [62, 8], [60, 8], [59, 8], [57, 20]],
} as const satisfies Record<string, Tune>;
