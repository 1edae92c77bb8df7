import { Int, type TiledLayer } from "candybar/midp";
import { Tile, type TileMap } from "../rules/TileMap.ts";
import { type ArtSet, TileArt } from "./ArtSet.ts";

const HILL_ROW = 6;

/** A level's two TiledLayers: the map, and the hills and clouds far behind it. */
export class Terrain {
  readonly ground: TiledLayer;
  readonly distance: TiledLayer;
  private readonly pictures: Readonly<Record<string, number>>;

  constructor(
    art: ArtSet,
    private readonly map: TileMap,
  ) {
    this.ground = art.newTiledLayer(map.columns, map.rows);
    this.distance = art.newTiledLayer(map.columns, map.rows);
    this.pictures = {
      [Tile.AIR]: 0,
      [Tile.GROUND]: TileArt.TURF,
      [Tile.CRATE]: TileArt.CRATE,
      [Tile.BOULDER]: TileArt.BOULDER,
      [Tile.CRACKED_BOULDER]: TileArt.CRACKED_BOULDER,
      [Tile.POT]: TileArt.POT,
      [Tile.REEDS]: TileArt.REEDS,
      [Tile.HEART]: TileArt.HEART,
      [Tile.WATER]: this.ground.createAnimatedTile(TileArt.WATER),
      [Tile.GEM]: this.ground.createAnimatedTile(TileArt.GEM),
    };
    for (let column = 0; column < map.columns; column++) {
      this.refresh(column);
      // The ground hides the last row.
      for (let row = 0; row < map.rows - 1; row++) this.distance.setCell(column, row, sceneryAt(column, row));
    }
  }

  refresh(column: number): void {
    for (let row = 0; row < this.map.rows; row++) {
      const tile = this.map.at(column, row);
      const above = this.map.at(column, row - 1);
      const isBuried = tile === Tile.GROUND && (above === Tile.GROUND || above === Tile.WATER);
      this.ground.setCell(column, row, isBuried ? TileArt.SOIL : this.pictures[tile]);
    }
  }

  /** One call for each kind changes every cell of water and every gem. */
  animate(frame: number): void {
    this.ground.setAnimatedTile(this.pictures[Tile.WATER], TileArt.WATER + frame);
    this.ground.setAnimatedTile(this.pictures[Tile.GEM], TileArt.GEM + frame);
  }
}

/** A cloud every five columns, each at another height, and a hill every six. */
function sceneryAt(column: number, row: number): number {
  if (row > HILL_ROW) return TileArt.HILLSIDE;
  if (row === HILL_ROW) return column % 6 < 4 ? TileArt.HILL + (column % 6) : 0;
  const cloudRow = 4 - ((2 * Int.div(column, 5)) % 5);
  return row === cloudRow && column % 5 >= 3 ? TileArt.CLOUD + (column % 5) - 3 : 0;
}
