import { charge } from "../../../kernel/work.ts";
import { drawLine } from "../../../raster/lines.ts";
import type { Pen } from "../../../raster/Pen.ts";
import { fillSpan } from "../../../raster/rectangles.ts";

export function drawPolygon(pen: Pen, xs: Int32Array, ys: Int32Array): void {
  for (let to = 0, from = xs.length - 1; to < xs.length; from = to++) drawLine(pen, xs[from], ys[from], xs[to], ys[to]);
}

/** Fills by the even-odd rule. Like `fillTriangle` it covers its outline, so that neighbours leave no cracks. */
export function fillPolygon(pen: Pen, xs: Int32Array, ys: Int32Array): void {
  const { least, most } = extentOf(ys);
  for (let y = Math.max(least, pen.top); y < Math.min(most, pen.bottom); y++) {
    const crossings: number[] = [];
    charge("pixel", xs.length);
    for (let to = 0, from = xs.length - 1; to < xs.length; from = to++) {
      if (ys[from] <= y === ys[to] <= y) continue;
      crossings.push(xs[from] + ((y - ys[from]) * (xs[to] - xs[from])) / (ys[to] - ys[from]));
    }
    crossings.sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) {
      fillSpan(pen, y, Math.ceil(crossings[at]), Math.floor(crossings[at + 1]));
    }
  }
  pen.dotted = false;
  drawPolygon(pen, xs, ys);
}

export function extentOf(values: Int32Array): { least: number; most: number } {
  return { least: values.reduce((a, b) => Math.min(a, b)), most: values.reduce((a, b) => Math.max(a, b)) };
}
