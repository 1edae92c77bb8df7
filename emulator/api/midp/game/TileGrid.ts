import { saveAs } from "../../../kernel/forms.ts";
import type { Pen } from "../../../raster/Pen.ts";
import { drawTiles } from "../../../raster/tiles.ts";
import type { Box } from "./Box.ts";
import { LayerState } from "./LayerState.ts";
import type { Sheet } from "./Sheet.ts";

/** A TiledLayer's cells. Nothing here visits a cell outside the area that it is asked about. */
export class TileGrid extends LayerState {
  readonly cells: Int32Array;
  /** The static tile that each animated tile shows. Animated tile -1 comes first. */
  animated: number[] = [];

  constructor(
    readonly columns: number,
    readonly rows: number,
    public sheet: Sheet,
  ) {
    super();
    this.cells = new Int32Array(columns * rows);
  }

  get width(): number {
    return this.columns * this.sheet.width;
  }

  get height(): number {
    return this.rows * this.sheet.height;
  }

  /** Draws with the top-left corner at (x, y) of the pen's surface. */
  draw(pen: Pen, x: number, y: number): void {
    const { image, width, height } = this.sheet;
    drawTiles(pen, image.surface, image.opacity, width, height, this, x, y);
  }

  /** The box must lie within `bounds`. */
  hasTileIn({ left, top, right, bottom }: Box): boolean {
    const { width, height } = this.sheet;
    for (let row = Math.floor((top - this.y) / height); row * height < bottom - this.y; row++) {
      for (let column = Math.floor((left - this.x) / width); column * width < right - this.x; column++) {
        if (this.tileAt(column, row) !== 0) return true;
      }
    }
    return false;
  }

  opaqueBits(x: number, y: number, count: number): number {
    const { width, height } = this.sheet;
    const down = y - this.y;
    let bits = 0;
    for (let done = 0, run = 0; done < count; done += run) {
      const across = x + done - this.x;
      const tile = this.tileAt(Math.floor(across / width), Math.floor(down / height));
      run = Math.min(count - done, width - (across % width));
      if (tile !== 0) bits |= this.sheet.opaqueBits(tile - 1, across % width, down % height, 1, 0, run) << done;
    }
    return bits;
  }

  /** The static tile that a cell shows now, or 0. */
  tileAt(column: number, row: number): number {
    const tile = this.cells[row * this.columns + column];
    return tile < 0 ? this.animated[~tile] : tile;
  }
}

saveAs("TileGrid", TileGrid, {
  version: 1,
  fields: { columns: "count", rows: "count", sheet: "Sheet", cells: "Int32Array", animated: "List<count>" },
  check: ({ columns, rows, sheet, cells, animated }) =>
    cells.length > 0 &&
    cells.length === columns * rows &&
    cells.every((tile) => tile >= -animated.length && tile <= sheet.count) &&
    animated.every((tile) => tile <= sheet.count),
});
