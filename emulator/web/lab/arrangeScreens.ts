import { fit, type Size } from "../skin/layout.ts";

/** What a phone's cell needs beside its LCD, in CSS pixels: the bezel and gaps, and the captions. */
const SURROUND = { width: 20, height: 104 };
const LARGEST_SCALE = 2;

/** The least room that an LCD gets. Phones that would have less are put in rows that scroll. */
const LEAST = { width: 100, height: 100 };
/** In those rows, an LCD has about this much. */
const SCROLLING = { width: 132, height: 176 };
const FEWEST_COLUMNS = 3;

interface ScreenArrangement {
  columns: number;
  scales: number[];
}

/**
 * Chooses the grid that shows the screens best. They share one whole scale where they can, so that their sizes
 * compare, and a screen too large for its cell shrinks alone.
 */
export function arrangeScreens(screens: readonly Size[], room: Size): ScreenArrangement {
  const widthIn = (columns: number) => room.width / columns - SURROUND.width;
  const arrange = (columns: number, height: number) => {
    const fits = screens.map((screen) => fit(screen, widthIn(columns), height));
    const shared = Math.max(1, Math.floor(Math.min(LARGEST_SCALE, ...fits)));
    return { columns, scales: fits.map((each) => Math.min(each, shared)) };
  };
  const inSight = screens.flatMap((_, index) => {
    const columns = index + 1;
    const height = room.height / Math.ceil(screens.length / columns) - SURROUND.height;
    return widthIn(columns) >= LEAST.width && height >= LEAST.height ? [arrange(columns, height)] : [];
  });
  if (inSight.length === 0) {
    const columns = Math.max(FEWEST_COLUMNS, Math.floor(room.width / (SCROLLING.width + SURROUND.width)));
    return arrange(columns, SCROLLING.height);
  }
  const total = ({ scales }: ScreenArrangement) => scales.reduce((sum, scale) => sum + scale, 0);
  return inSight.reduce((best, next) => (total(next) >= total(best) ? next : best));
}
