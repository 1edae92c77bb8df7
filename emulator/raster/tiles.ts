import { charge } from "../kernel/work.ts";
import { theArena } from "./Arena.ts";
import type { Opacity } from "./alpha.ts";
import { chargeMix, mixFor } from "./blit.ts";
import type { Pen } from "./Pen.ts";
import type { Surface } from "./Surface.ts";

export interface TileMap {
  readonly columns: number;
  readonly rows: number;
  /** The tiles of a sheet are numbered row by row from 1, and 0 is none. */
  tileAt(column: number, row: number): number;
}

/** Room for a screen of small tiles, at four words each. */
const LIST_WORDS = 4096;

/** Draws a map of tiles of `width` × `height`, with its top-left corner at (x, y). It visits no cell outside the clip. */
export function drawTiles(
  pen: Pen,
  sheet: Surface,
  opacity: Opacity,
  width: number,
  height: number,
  map: TileMap,
  x: number,
  y: number,
): void {
  const { surface } = pen;
  const firstColumn = Math.max(0, Math.floor((pen.left - x) / width));
  const endColumn = Math.min(map.columns, Math.ceil((pen.right - x) / width));
  const endRow = Math.min(map.rows, Math.ceil((pen.bottom - y) / height));
  const tilesAcross = sheet.width / width;
  const mix = mixFor(surface, opacity);
  const arena = theArena();
  const list = arena.admit(surface, sheet, 4 * LIST_WORDS);
  const { words, routines } = arena;
  const start = list >> 2;
  let at = start;
  for (let row = Math.max(0, Math.floor((pen.top - y) / height)); row < endRow; row++) {
    charge("byte", 4 * (endColumn - firstColumn));
    const cellY = y + row * height;
    const top = Math.max(cellY, pen.top);
    const rows = Math.min(cellY + height, pen.bottom) - top;
    for (let column = firstColumn; column < endColumn; column++) {
      const piece = map.tileAt(column, row) - 1;
      if (piece < 0) continue;
      const cellX = x + column * width;
      const left = Math.max(cellX, pen.left);
      const columns = Math.min(cellX + width, pen.right) - left;
      if (columns <= 0 || rows <= 0) continue;
      chargeMix(mix, columns * rows);
      const sheetRow = (piece / tilesAcross) | 0;
      const sourceX = (piece - sheetRow * tilesAcross) * width + left - cellX;
      words[at++] = surface.address + 4 * (top * surface.width + left);
      words[at++] = sheet.address + 4 * ((sheetRow * height + top - cellY) * sheet.width + sourceX);
      words[at++] = columns;
      words[at++] = rows;
      if (at < start + LIST_WORDS) continue;
      routines.copyAll(mix, surface.width, sheet.width, list, 4 * at);
      at = start;
    }
  }
  routines.copyAll(mix, surface.width, sheet.width, list, 4 * at);
}
