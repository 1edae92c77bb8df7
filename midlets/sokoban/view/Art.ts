import { Graphics, Image, Int } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { SpriteSheet } from "../../common/SpriteSheet.ts";
import { PAPER } from "../../common/Theme.ts";

/** The cells of every tile sheet. The mole has one for each way that he faces. */
export const TILE = { floor: 0, wall: 1, crate: 2, goal: 3, placed: 4, down: 5, up: 6, left: 7, right: 8 } as const;

const DARKNESS = 0x181220;
const TILE_SIZES: readonly number[] = [32, 24, 16, 12, 8, 6];
const PARADE: readonly number[] = [TILE.right, TILE.crate, TILE.floor, TILE.goal, TILE.placed];

export function paintDarkness(g: Graphics, page: Page): void {
  g.setColor(page.isColor ? DARKNESS : PAPER);
  g.fillRect(0, 0, page.width, page.height);
}

/** The pictures, each loaded when it is first needed. */
export class Art {
  private readonly sheets: Record<string, SpriteSheet> = {};
  private readonly logos: Record<string, Image> = {};

  /** The largest tiles within `size` pixels, or else the smallest. */
  tiles(page: Page, size: number): SpriteSheet {
    const name = page.isColor ? (TILE_SIZES.find((side) => side <= size) ?? TILE_SIZES.at(-1)) : "mono";
    const path = `/tiles-${name}.png`;
    this.sheets[path] ??= new SpriteSheet(path, Object.keys(TILE).length);
    return this.sheets[path];
  }

  /** Covers the page with bricks, or with paper on a one-bit screen, where they would drown a menu. */
  paintWall(g: Graphics, page: Page): void {
    paintDarkness(g, page);
    if (!page.isColor) return;
    const tiles = this.sceneryTiles(page);
    for (let y = 0; y < page.height; y += tiles.cellHeight) {
      for (let x = 0; x < page.width; x += tiles.cellWidth) tiles.draw(g, TILE.wall, x, y);
    }
  }

  /** Covers the page with the logo and, if there is room, the mole at work. Returns the y below them. */
  paintTitle(g: Graphics, page: Page): number {
    const { width, padding } = page;
    const tiles = this.sceneryTiles(page);
    const side = tiles.cellWidth;
    const logo = this.logo(page);
    const bottom = logo.getHeight() + 2 * padding;
    this.paintWall(g, page);
    g.setColor(page.isColor ? DARKNESS : PAPER);
    g.fillRect(0, 0, width, bottom);
    g.drawImage(logo, width >> 1, padding, Graphics.TOP | Graphics.HCENTER);
    if (page.height - bottom - side < 6 * page.lineHeight) return bottom;

    const left = (width - PARADE.length * side) >> 1;
    for (let x = (left % side) - side; x < width; x += side) tiles.draw(g, TILE.floor, x, bottom);
    for (const [index, tile] of PARADE.entries()) tiles.draw(g, tile, left + index * side, bottom);
    return bottom + side;
  }

  private sceneryTiles(page: Page): SpriteSheet {
    return this.tiles(page, Int.div(Math.min(page.width, page.height), 9));
  }

  private logo({ isColor, width }: Page): Image {
    const variant = !isColor ? "-mono" : width >= 240 ? "-large" : width >= 128 ? "" : "-small";
    this.logos[variant] ??= Image.createImage(`/logo${variant}.png`);
    return this.logos[variant];
  }
}
