import type { Tune } from "../common/Sound.ts";

// biome-ignore format: a tune reads best on one line
export const TUNES = {
  title: [[52, 12], [52, 6], [55, 12], [57, 12], [58, 6], [57, 6], [55, 12], [52, 20]],
  jump: [[60, 2], [67, 3]],
  thud: [[43, 4]],
  smash: [[55, 2], [48, 2], [53, 2], [45, 4]],
  gem: [[88, 3], [93, 5]],
  heart: [[76, 4], [80, 4], [83, 4], [88, 8]],
  hit: [[72, 2], [64, 2], [76, 4]],
  hurt: [[58, 5], [54, 5], [49, 10]],
  cleared: [[64, 7], [67, 7], [69, 7], [71, 14], [69, 7], [76, 22]],
  lost: [[57, 14], [55, 14], [52, 14], [46, 14], [45, 30]],
} as const satisfies Record<string, Tune>;
