import { IllegalArgumentException } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";

/** What each character of a level stands for. */
export const Tile = {
  AIR: ".",
  GROUND: "#",
  CRATE: "X",
  BOULDER: "O",
  CRACKED_BOULDER: "o",
  POT: "U",
  WATER: "~",
  GEM: "*",
  REEDS: '"',
  HEART: "+",
} as const;

const TILES: string = Object.values(Tile).join("");
const LOOSE = Tile.CRATE + Tile.BOULDER + Tile.CRACKED_BOULDER + Tile.POT;
const SOLID = Tile.GROUND + LOOSE;
/** The monster, a pump, a beetle, a wasp and a saw cart. Each starts in a cell of air. */
const ACTORS = "@Pbws";

interface Start {
  readonly symbol: string;
  readonly column: number;
  readonly row: number;
}

/** A level's grid, read from text with a character for each cell. */
export class TileMap {
  readonly columns: number;
  readonly rows: number;
  readonly starts: Start[] = [];
  private readonly cells: string[] = [];

  constructor(text: string, name: string) {
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
    this.columns = lines.find((line) => line !== "")?.length ?? 0;
    let row = 0;
    for (const [index, line] of lines.entries()) {
      if (line !== "") this.readRow(line, row++, `${name}, line ${index + 1}`);
    }
    this.rows = row;
    const count = (wanted: string) => this.starts.filter(({ symbol }) => symbol === wanted).length;
    if (count("@") !== 1) throw new IllegalArgumentException(`${name}: a level needs exactly one monster (@)`);
    if (count("P") === 0) throw new IllegalArgumentException(`${name}: a level needs a pump (P)`);
  }

  /** The side columns run on for ever, so that there is ground past the edges. Above is air, and below is water. */
  at(column: number, row: number): string {
    if (row < 0) return Tile.AIR;
    return row < this.rows ? this.cells[row * this.columns + clamp(column, 0, this.columns - 1)] : Tile.WATER;
  }

  has(column: number, row: number): boolean {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  set(column: number, row: number, tile: string): void {
    this.cells[row * this.columns + column] = tile;
  }

  /** Drops whatever is stacked on an empty cell into it. */
  settle(column: number, emptyRow: number): void {
    for (let row = emptyRow; LOOSE.includes(this.at(column, row - 1)); row--) {
      this.set(column, row, this.at(column, row - 1));
      this.set(column, row - 1, Tile.AIR);
    }
  }

  isSolid(column: number, row: number): boolean {
    return SOLID.includes(this.at(column, row));
  }

  private readRow(line: string, row: number, place: string): void {
    if (line.length !== this.columns) {
      throw new IllegalArgumentException(
        `${place}: the row has ${line.length} cells, but the first has ${this.columns}`,
      );
    }
    for (const [column, symbol] of [...line].entries()) {
      const isActor = ACTORS.includes(symbol);
      if (!isActor && !TILES.includes(symbol))
        throw new IllegalArgumentException(`${place}: "${symbol}" is not a tile`);
      if (isActor) this.starts.push({ symbol, column, row });
      this.cells.push(isActor ? Tile.AIR : symbol);
    }
  }
}
