import { type Graphics, Int } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import type { Page } from "../../common/Page.ts";
import type { SpriteSheet } from "../../common/SpriteSheet.ts";
import { type Box, CRATE, type Direction, GOAL, GRID, type Level, NOWHERE, WALL } from "../rules/Level.ts";
import { type Art, TILE } from "./Art.ts";

/** How many cells the view keeps round its focus. */
const SIGHT = 3;

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** Centres a level that fits. Otherwise it moves the level as little as keeps the focus in sight. */
function scroll(offset: number, room: number, cells: number, side: number, focus: number): number {
  if (cells * side <= room) return (room - cells * side) >> 1;
  const margin = Math.min(SIGHT * side, (room - side) >> 1);
  const following = clamp(offset, margin - focus * side, room - margin - (focus + 1) * side);
  return clamp(following, room - cells * side, 0);
}

/** A level in an area of the screen, with the largest tiles that fit. A large one scrolls. */
export class Board {
  /** Known once the board has been painted. */
  private view: { readonly area: Box; readonly tiles: SpriteSheet } | null = null;
  private offsetX = 0;
  private offsetY = 0;

  constructor(
    private readonly art: Art,
    private readonly level: Level,
    /** The editor shows the whole grid. In play, the ground outside the walls stays dark. */
    private readonly showsOutside = false,
  ) {}

  /** Leaves the clip on the area. With NOWHERE for a focus, the view stays where it is. */
  paint(g: Graphics, page: Page, area: Box, focus: number, facing: Direction = "down"): void {
    const { level } = this;
    const fit = (room: number, cells: number) => Int.div(room, Math.min(cells, GRID));
    const tiles = this.art.tiles(page, Math.min(fit(area.width, level.width), fit(area.height, level.height)));
    const side = tiles.cellWidth;
    this.view = { area, tiles };
    if (focus !== NOWHERE) {
      this.offsetX = scroll(this.offsetX, area.width, level.width, side, level.xOf(focus));
      this.offsetY = scroll(this.offsetY, area.height, level.height, side, level.yOf(focus));
    }

    const inside = this.showsOutside ? null : level.distancesFrom(level.player, WALL);
    g.setClip(area.x, area.y, area.width, area.height);
    for (const cell of level.cells.keys()) {
      const { x, y } = this.boxOf(cell);
      if (x + side <= area.x || y + side <= area.y || x >= area.x + area.width || y >= area.y + area.height) continue;
      if (level.has(cell, WALL)) tiles.draw(g, TILE.wall, x, y);
      else if (level.has(cell, CRATE)) tiles.draw(g, level.has(cell, GOAL) ? TILE.placed : TILE.crate, x, y);
      else if (inside?.[cell] !== NOWHERE) {
        tiles.draw(g, TILE.floor, x, y);
        // A one-bit floor is blank, and the editor needs its grid.
        if (this.showsOutside && !page.isColor) g.fillRect(x, y, 1, 1);
        if (level.has(cell, GOAL)) tiles.draw(g, TILE.goal, x, y);
        if (cell === level.player) tiles.draw(g, TILE[facing], x, y);
      }
    }
  }

  paintCursor(g: Graphics, page: Page, cell: number, tile: number | null): void {
    if (!this.view) return;
    const { area, tiles } = this.view;
    const { x, y, width, height } = this.boxOf(cell);
    g.setClip(area.x, area.y, area.width, area.height);
    if (tile !== null) {
      tiles.draw(g, TILE.floor, x, y);
      tiles.draw(g, tile, x, y);
    }
    g.setColor(page.theme.title);
    g.drawRect(x - 1, y - 1, width + 1, height + 1);
  }

  cellUnder(x: number, y: number): number {
    if (!this.view || !contains(this.view.area, x, y)) return NOWHERE;
    const first = this.boxOf(0);
    if (x < first.x || y < first.y) return NOWHERE;
    return this.level.cellAt(Int.div(x - first.x, first.width), Int.div(y - first.y, first.height));
  }

  boxOf(cell: number): Box {
    const side = this.view?.tiles.cellWidth ?? 0;
    const x = (this.view?.area.x ?? 0) + this.offsetX + this.level.xOf(cell) * side;
    const y = (this.view?.area.y ?? 0) + this.offsetY + this.level.yOf(cell) * side;
    return { x, y, width: side, height: side };
  }
}
