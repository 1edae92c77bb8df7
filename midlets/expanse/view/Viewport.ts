import { Int } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import type { Page } from "../../common/Page.ts";
import { SpriteSheet } from "../../common/SpriteSheet.ts";
import { type Point, type Space, UNIT } from "../rules/Space.ts";

/** The sets of art, each with the screen pixels that it takes for four game pixels. */
const ZOOMS = { mono: 2, tiny: 2, small: 3, medium: 4, large: 6 } as const;

/** The cells in the top row of a `bodies` sheet. The second row is an implosion, from wide to narrow. */
export const CELLS = { giant: 0, moon: 1, ember: 2, hunter: 3, red: 4, blue: 5, implosion: 6 } as const;

function artFor({ isColor, width }: Page): keyof typeof ZOOMS {
  if (!isColor) return "mono";
  if (width < 128) return "tiny";
  if (width < 176) return "small";
  return width < 240 ? "medium" : "large";
}

/** Where space lies on this screen, under the status bar, and the art that suits it. */
export class Viewport {
  readonly top: number;
  readonly height: number;
  readonly ship: SpriteSheet;
  readonly bodies: SpriteSheet;
  readonly logoName: string;
  private readonly zoom: number;

  constructor(readonly page: Page) {
    const art = artFor(page);
    this.zoom = ZOOMS[art];
    this.top = page.lineHeight + (page.padding & ~1);
    this.height = page.height - this.top;
    this.ship = new SpriteSheet(`/ship-${art}.png`, 6, 6);
    this.bodies = new SpriteSheet(`/bodies-${art}.png`, 6, 2);
    this.logoName = `/logo-${art}.png`;
  }

  fit(space: Space): void {
    space.width = this.toUnits(this.page.width);
    space.height = this.toUnits(this.height);
  }

  toPixels(units: number): number {
    return Int.div(units * this.zoom, 4 * UNIT);
  }

  /** The point of space under a finger, or the nearest one. */
  pointAt(x: number, y: number): Point {
    return {
      x: this.toUnits(clamp(x, 0, this.page.width - 1)),
      y: this.toUnits(clamp(y - this.top, 0, this.height - 1)),
    };
  }

  /** Visits each place where a thing shows: one that crosses an edge is also seen at the opposite edge. */
  eachImage(at: Point, radius: number, visit: (x: number, y: number) => void): void {
    const { width } = this.page;
    const { height, top } = this;
    const reach = this.toPixels(radius) + 1;
    for (let x = this.toPixels(at.x) - width; x < width + reach; x += width) {
      for (let y = this.toPixels(at.y) - height; y < height + reach; y += height) {
        if (x > -reach && y > -reach) visit(x, top + y);
      }
    }
  }

  private toUnits(pixels: number): number {
    return Int.div(pixels * 4 * UNIT, this.zoom);
  }
}
