import { Graphics, Image } from "candybar/midp";
import { paintFlame } from "./paintSpace.ts";
import { paintSky } from "./sky.ts";
import { CELLS, type Viewport } from "./Viewport.ts";

/** A chase from left to right: each cell, and where it goes in 32nds of the width and quarters of a cell. */
const CHASE = [
  [CELLS.hunter, 2, 1],
  [CELLS.red, 13, 0],
  [CELLS.red, 16, 0],
  [CELLS.implosion + 2, 20, 0],
  [CELLS.giant, 26, 0],
  [CELLS.moon, 30, 1],
] as const;
const FACING_RIGHT = 9;

/** The sky, the logo and, if the menu leaves room for it, a chase. Returns the y below them. */
export function paintPoster(g: Graphics, view: Viewport): number {
  const { page } = view;
  const logo = Image.createImage(view.logoName);
  const top = 2 * page.padding;
  const bottom = top + logo.getHeight();
  paintSky(g, page, 1);
  g.drawImage(logo, page.width >> 1, top, Graphics.TOP | Graphics.HCENTER);
  const { cellHeight } = view.bodies;
  if (page.height - bottom - cellHeight < 4 * page.lineHeight) return bottom;
  const y = bottom + (cellHeight >> 1);
  for (const [cell, across, down] of CHASE) {
    view.bodies.drawCentred(g, cell, (page.width * across) >> 5, y + ((down * cellHeight) >> 2));
  }
  paintFlame(g, view, 90, page.width >> 2, y, 1);
  view.ship.drawCentred(g, FACING_RIGHT, page.width >> 2, y);
  return bottom + cellHeight;
}
