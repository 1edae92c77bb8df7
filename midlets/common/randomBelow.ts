import { Int, type Random } from "candybar/midp";

/** From 0 up to, but not including, `bound`. CLDC 1.0 has no `nextInt(n)`. */
export function randomBelow(random: Random, bound: number): number {
  return Int.rem(random.nextInt() >>> 1, bound);
}
