import type { Area } from "../../../api/midp/device/Device.ts";
import type { Surface } from "../../../raster/Surface.ts";
import { colorAt } from "../../pictures.ts";

/** A text's box holds its capitals. Its ink can reach this much further, and so can the text that it replaces. */
const TEXT_MARGIN = { x: 8, y: 4 };
/** A pause screen's pixels agree with a few of the game's by chance. Play must explain this share of what changed. */
const LEAST_SHARE = { all: 0.1, part: 0.4 };

/** Frames of a run that has no call: from when the call would have begun, and from its second half. */
export interface FreePlay {
  readonly early: readonly Surface[];
  readonly late: readonly Surface[];
}

/**
 * Judges the frames that follow a brief call and a long one by the pixels that play leaves changed, such as those where
 * a ball was. A pause screen's own animation is not among them. It tells whether all of them changed, or only part.
 */
export function weighPlay(
  { early, late }: FreePlay,
  brief: Surface,
  long: Surface,
  clocks: readonly Area[],
): "all" | "part" | undefined {
  const isAlike = ({ width, height }: Surface) => width === long.width && height === long.height;
  // Only a change of screen gives another size.
  if (!isAlike(brief)) return late.some(isAlike) ? "all" : undefined;
  const [starts, ends] = [early.filter(isAlike), late.filter(isAlike)];
  const isClock = new Set(clocks.flatMap((box) => pixelsAround(box, long)));
  const lastQuarter = ends.slice(ends.length >> 1);
  let changed = 0;
  let played = 0;
  let stood = 0;
  for (let at = 0; at < long.pixels.length; at++) {
    if (isClock.has(at)) continue;
    const [was, is] = [colorAt(brief, at), colorAt(long, at)];
    const showing = (frames: readonly Surface[], color: number) =>
      frames.reduce((count, frame) => count + Number(colorAt(frame, at) === color), 0);
    if (was !== is) changed++;
    if (showing(starts, was) === 0) continue;
    if (was === is) stood += Number(ends.length > 0 && showing(ends, was) === 0);
    else played += Number(showing(lastQuarter, was) <= lastQuarter.length / 2 && showing(ends, is) > 0);
  }
  const moved = stood === 0 ? "all" : "part";
  return played > 0 && played >= changed * LEAST_SHARE[moved] ? moved : undefined;
}

export function differsIn(box: Area, one: Surface, other: Surface): boolean {
  return pixelsAround(box, one, { x: 0, y: 0 }).some((at) => colorAt(one, at) !== colorAt(other, at));
}

function pixelsAround(box: Area, { width, height }: Surface, margin = TEXT_MARGIN): number[] {
  const pixels: number[] = [];
  for (let y = Math.max(box.y - margin.y, 0); y < Math.min(box.y + box.height + margin.y, height); y++) {
    for (let x = Math.max(box.x - margin.x, 0); x < Math.min(box.x + box.width + margin.x, width); x++) {
      pixels.push(y * width + x);
    }
  }
  return pixels;
}
