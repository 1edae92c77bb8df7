// Copies in plain JavaScript.

import { blend, blendOverAlpha, OPAQUE, reduceAlpha } from "./pixels.ts";
import { clipped } from "./shapes.ts";

const [FLIP_Y, FLIP_X, SWAP_AXES] = [1, 2, 4];
const MIXES = { opaque: "copy", keyed: 2, translucent: 256 };

/** `mix` is "copy", "solid", or a number of alpha levels. `argbAt` takes a place in the box. */
function blit(pen, mix, x, y, width, height, argbAt) {
  const { left, top, columns, rows } = clipped(pen, x, y, width, height);
  const { pixels, width: stride, keepsAlpha } = pen.surface;
  pen.charge(mix > 2 ? "blend" : "pixel", columns * rows);
  for (let row = top; row < top + rows; row++) {
    const line = Array.from({ length: columns }, (_, index) => argbAt(left + index - x, row - y));
    line.forEach((argb, index) => {
      const at = row * stride + left + index;
      if (mix === "copy") pixels[at] = argb;
      else if (mix === "solid") pixels[at] = OPAQUE | argb;
      else if (mix === 2) pixels[at] = argb >>> 24 === 255 ? argb : pixels[at];
      else if (keepsAlpha) pixels[at] = blendOverAlpha(argb, pixels[at], reduceAlpha(argb >>> 24, mix));
      else if (!isInClearFour(line, index)) pixels[at] = blend(argb, pixels[at], reduceAlpha(argb >>> 24, mix));
    });
  }
}

/** Such pixels are skipped. That shows only in the destination's alpha, by which the lab finds what was never painted. */
function isInClearFour(line, index) {
  const four = line.slice(index & ~3, (index & ~3) + 4);
  return four.length === 4 && four.every((argb) => argb >>> 24 === 0);
}

export function drawRegion(pen, source, opacity, sourceX, sourceY, width, height, transform, x, y) {
  const turned = (a, b) => (transform & SWAP_AXES ? [b, a] : [a, b]);
  blit(pen, MIXES[opacity], x, y, ...turned(width, height), (column, row) => {
    const [across, down] = turned(column, row);
    const fromX = sourceX + (transform & FLIP_X ? width - 1 - across : across);
    const fromY = sourceY + (transform & FLIP_Y ? height - 1 - down : down);
    return source.pixels[fromY * source.width + fromX];
  });
}

export function drawRows(pen, values, offset, scanLength, x, y, width, height, alphaLevels) {
  const drawPart = (first, rows) =>
    blit(
      pen,
      alphaLevels ?? "solid",
      x,
      y + first,
      width,
      rows,
      (column, row) => values[offset + (first + row) * scanLength + column],
    );
  if (values instanceof Int32Array) drawPart(0, height);
  else for (let row = 0; row < height; row++) drawPart(row, 1);
}

export function copyArea(pen, sourceX, sourceY, width, height, x, y) {
  const saved = { width: pen.surface.width, pixels: pen.surface.pixels.slice() };
  drawRegion(pen, saved, "opaque", sourceX, sourceY, width, height, 0, x, y);
}

export function drawTiles(pen, sheet, opacity, width, height, map, x, y) {
  const range = (from, to, size, count) => [
    Math.max(0, Math.floor(from / size)),
    Math.min(count, Math.ceil(to / size)),
  ];
  const [firstColumn, endColumn] = range(pen.left - x, pen.right - x, width, map.columns);
  const [firstRow, endRow] = range(pen.top - y, pen.bottom - y, height, map.rows);
  const across = sheet.width / width;
  for (let row = firstRow; row < endRow; row++) {
    pen.charge("byte", 4 * (endColumn - firstColumn));
    for (let column = firstColumn; column < endColumn; column++) {
      const piece = map.tileAt(column, row) - 1;
      const source = [(piece % across) * width, Math.floor(piece / across) * height, width, height];
      if (piece >= 0) drawRegion(pen, sheet, opacity, ...source, 0, x + column * width, y + row * height);
    }
  }
}

export function layPixels(pen, x, y, width, height, argbAt) {
  const { left, top, columns, rows } = clipped(pen, x, y, width, height);
  const { pixels, width: stride, keepsAlpha } = pen.surface;
  for (let row = top; row < top + rows; row++) {
    pen.charge("blend", columns);
    for (let column = left; column < left + columns; column++) {
      const [argb, at] = [argbAt(column - x, row - y), row * stride + column];
      if (argb >>> 24 !== 0) pixels[at] = (keepsAlpha ? blendOverAlpha : blend)(argb, pixels[at], argb >>> 24);
    }
  }
}
