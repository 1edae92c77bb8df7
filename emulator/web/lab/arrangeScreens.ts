import type { Size } from "../skin/layout.ts";

/** What a phone's cell needs beside its LCD, in CSS pixels: the bezel and gaps, and the captions. */
const SURROUND = { width: 20, height: 104 };
const LARGEST_SCALE = 2;

interface ScreenArrangement {
  columns: number;
  scales: number[];
}

/**
 * Chooses the grid that shows the screens best. They share one whole scale where they can, so that their sizes
 * compare, and a screen too large for its cell shrinks alone.
 */
export function arrangeScreens(screens: readonly Size[], room: Size): ScreenArrangement {
  const arrangements = screens.map((_, index) => {
    const columns = index + 1;
    const width = room.width / columns - SURROUND.width;
    const height = room.height / Math.ceil(screens.length / columns) - SURROUND.height;
    const fits = screens.map((screen) => Math.max(0.1, Math.min(width / screen.width, height / screen.height)));
    const shared = Math.max(1, Math.floor(Math.min(LARGEST_SCALE, ...fits)));
    return { columns, scales: fits.map((fit) => Math.min(fit, shared)) };
  });
  const total = ({ scales }: ScreenArrangement) => scales.reduce((sum, scale) => sum + scale, 0);
  return arrangements.reduce((best, next) => (total(next) >= total(best) ? next : best), { columns: 1, scales: [] });
}
