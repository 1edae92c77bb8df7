import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IndexOutOfBoundsException, OutOfMemoryError } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { asInt } from "../../cldc/arguments.ts";
import { requireConstructor } from "../../cldc/levels.ts";
import type { Graphics } from "../lcdui/Graphics.ts";
import type { Image } from "../lcdui/Image.ts";
import { Layer } from "./Layer.ts";
import { Sheet } from "./Sheet.ts";
import { TileGrid } from "./TileGrid.ts";

/** 2048 × 2048 cells take 16 MB, as the largest image does. */
const MAX_CELLS = 2 ** 22;

export class TiledLayer extends Layer {
  /** @internal */
  readonly [internal]: TileGrid;

  constructor(columns: number, rows: number, image: Image, tileWidth: number, tileHeight: number) {
    super();
    const member = "TiledLayer";
    requireConstructor(new.target);
    const sheet = new Sheet(image, tileWidth, tileHeight, member);
    columns = asInt(columns, member);
    rows = asInt(rows, member);
    if (columns < 1 || rows < 1) throw new IllegalArgumentException(`a grid cannot be ${columns}×${rows}`);
    if (columns * rows > MAX_CELLS) {
      throw new OutOfMemoryError(`a grid of ${columns}×${rows} is over the limit of ${MAX_CELLS} cells`);
    }
    this[internal] = new TileGrid(columns, rows, sheet);
  }

  setStaticTileSet(image: Image, tileWidth: number, tileHeight: number): void {
    const grid = this[internal];
    const sheet = new Sheet(image, tileWidth, tileHeight, "TiledLayer.setStaticTileSet");
    if (sheet.count < grid.sheet.count) {
      grid.cells.fill(0);
      grid.animated = [];
    }
    grid.sheet = sheet;
  }

  createAnimatedTile(staticTileIndex: number): number {
    const grid = this[internal];
    return -grid.animated.push(staticTile(grid, staticTileIndex, "TiledLayer.createAnimatedTile"));
  }

  setAnimatedTile(animatedTileIndex: number, staticTileIndex: number): void {
    const grid = this[internal];
    const member = "TiledLayer.setAnimatedTile";
    grid.animated[~animatedTile(grid, animatedTileIndex, member)] = staticTile(grid, staticTileIndex, member);
  }

  getAnimatedTile(animatedTileIndex: number): number {
    const grid = this[internal];
    return grid.animated[~animatedTile(grid, animatedTileIndex, "TiledLayer.getAnimatedTile")];
  }

  setCell(col: number, row: number, tileIndex: number): void {
    const grid = this[internal];
    grid.cells[firstCell(grid, col, row, 1, 1, "TiledLayer.setCell")] = anyTile(grid, tileIndex, "TiledLayer.setCell");
  }

  getCell(col: number, row: number): number {
    const grid = this[internal];
    return grid.cells[firstCell(grid, col, row, 1, 1, "TiledLayer.getCell")];
  }

  fillCells(col: number, row: number, numCols: number, numRows: number, tileIndex: number): void {
    const grid = this[internal];
    const member = "TiledLayer.fillCells";
    numCols = asInt(numCols, member);
    numRows = asInt(numRows, member);
    if (numCols < 0 || numRows < 0) throw new IllegalArgumentException(`a region cannot be ${numCols}×${numRows}`);
    let at = firstCell(grid, col, row, numCols, numRows, member);
    const tile = anyTile(grid, tileIndex, member);
    charge("byte", 4 * numRows * numCols);
    for (let done = 0; done < numRows; done++, at += grid.columns) grid.cells.fill(tile, at, at + numCols);
  }

  getCellWidth(): number {
    return this[internal].sheet.width;
  }

  getCellHeight(): number {
    return this[internal].sheet.height;
  }

  getColumns(): number {
    return this[internal].columns;
  }

  getRows(): number {
    return this[internal].rows;
  }

  paint(g: Graphics): void {
    notNull(g, "the Graphics");
    const grid = this[internal];
    if (!grid.visible) return;
    const x = (grid.x + g.getTranslateX()) | 0;
    const y = (grid.y + g.getTranslateY()) | 0;
    g.reporter?.map(x, y, grid.width, grid.height);
    grid.draw(g.pen, x, y);
  }
}

/** Checks that a region lies within the grid, and finds its top-left cell. */
function firstCell(grid: TileGrid, column: number, row: number, width: number, height: number, member: string): number {
  column = asInt(column, member);
  row = asInt(row, member);
  const { columns, rows } = grid;
  if (column >= 0 && row >= 0 && column + width <= columns && row + height <= rows) return row * columns + column;
  throw new IndexOutOfBoundsException(
    `the ${width}×${height} region at (${column}, ${row}) is not inside the ${columns}×${rows} grid`,
  );
}

function staticTile({ sheet }: TileGrid, index: number, member: string): number {
  const tile = asInt(index, member);
  if (tile >= 0 && tile <= sheet.count) return tile;
  throw new IndexOutOfBoundsException(`there is no static tile ${tile} among ${sheet.count}`);
}

function animatedTile({ animated }: TileGrid, index: number, member: string): number {
  const tile = asInt(index, member);
  if (tile < 0 && -tile <= animated.length) return tile;
  throw new IndexOutOfBoundsException(`there is no animated tile ${tile} among ${animated.length}`);
}

function anyTile(grid: TileGrid, index: number, member: string): number {
  return (asInt(index, member) < 0 ? animatedTile : staticTile)(grid, index, member);
}

declare({
  host: TiledLayer,
  java: `class javax.microedition.lcdui.game.TiledLayer extends Layer @api(MIDP 2.0)
    new(int, int, Image, int, int)
    int createAnimatedTile(int)
    void setAnimatedTile(int, int)
    int getAnimatedTile(int)
    void setCell(int, int, int)
    int getCell(int, int)
    void fillCells(int, int, int, int, int)
    final int getCellWidth()
    final int getCellHeight()
    final int getColumns()
    final int getRows()
    void setStaticTileSet(Image, int, int)
    final void paint(Graphics) @cost(2000) @overridable`,
  saved: { version: 1, fields: { [internal]: "TileGrid" } },
});
