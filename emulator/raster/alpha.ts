import { theArena } from "./Arena.ts";
import type { Surface } from "./Surface.ts";

const OPACITIES = ["opaque", "keyed", "translucent"] as const;

/** What a set of pixels needs: plain copying, skipping the clear ones, or blending. */
export type Opacity = (typeof OPACITIES)[number];

export type AlphaLevels = 2 | 4 | 16 | 256;

export const OPAQUE = 0xff000000 | 0;
export const WHITE = 0xffffffff | 0;

/** With two levels, whatever is not opaque is clear. With more, what was in between stays in between. */
export function reduceAlpha(surface: Surface, levels: AlphaLevels): void {
  const arena = theArena();
  arena.admit(surface);
  arena.routines.reduceAlpha(surface.address, surface.pixels.length, levels);
}

export function opacityOf(surface: Surface): Opacity {
  const arena = theArena();
  arena.admit(surface);
  return OPACITIES[arena.routines.leastOpacity(surface.address, surface.pixels.length)];
}
