import type { Profile } from "../../handset/Profile.ts";

export interface Size {
  width: number;
  height: number;
}

/** The space on offer in CSS pixels, and how many device pixels make one. */
export interface Room extends Size {
  pixelRatio: number;
}

/** Scales are CSS pixels for each pixel of the LCD, or each unit of the skin. */
export type Layout =
  | { type: "phone"; skinScale: number; lcdScale: number }
  | { type: "beside"; skinScale: number; lcdScale: number; zoomScale: number }
  | { type: "stacked"; skinScale: number; zoomScale: number; keysTop: number };

/** What the frame of the enlarged screen and the gap beside it take, in CSS pixels. */
const ZOOM_FRAME = 24;
const GAP = 32;

/** The largest scale up to `limit` at which an LCD pixel is a whole number of device pixels, if there is one. */
function crisp(limit: number, pixelRatio: number): number {
  return Math.floor(limit * pixelRatio + 1e-6) / pixelRatio || limit;
}

const fit = (size: Size, width: number, height: number) =>
  Math.max(0.1, Math.min(width / size.width, height / size.height));

/** Sizes the phone. `zoomed` adds a large screen beside it or, where there is no room, puts one over its keys. */
export function layOut({ screen, skin }: Pick<Profile, "screen" | "skin">, room: Room, zoomed: boolean): Layout {
  const { width, height, pixelRatio } = room;
  const slack = 1 + (2 * skin.screen.margin) / Math.max(screen.width, screen.height);
  const largest = fit(skin.body, width, height);
  const lcdScale = crisp(largest * slack, pixelRatio);
  // Alone, the body also uses the slack, for larger keys.
  const skinScale = Math.min(largest, zoomed ? lcdScale : lcdScale * slack);
  if (!zoomed) return { type: "phone", skinScale, lcdScale };

  const spare = width - skin.body.width * skinScale - GAP;
  const besideScale = crisp(fit(screen, spare - ZOOM_FRAME, height - ZOOM_FRAME), pixelRatio);
  if (besideScale > lcdScale) return { type: "beside", skinScale, lcdScale, zoomScale: besideScale };

  const keysTop = skin.softKeys.y - skin.softKeys.height / 3;
  const keys = { width: skin.body.width, height: skin.body.height - keysTop };
  // The keys keep at least two fifths of the height, to stay large enough for thumbs.
  const zoomScale = crisp(fit(screen, width, height * 0.6), pixelRatio);
  return {
    type: "stacked",
    skinScale: fit(keys, width, height - screen.height * zoomScale - ZOOM_FRAME),
    zoomScale,
    keysTop,
  };
}
