import { Graphics } from "candybar/midp";
import { INK } from "../../common/Theme.ts";
import { type Body, placeOf, STATES } from "../rules/crawl.ts";
import type { Game } from "../rules/Game.ts";
import { SPROUT_STRENGTH } from "../rules/Garden.ts";
import { CELL, type Point } from "../rules/Point.ts";
import { type Layout, SPRITES } from "./Layout.ts";
import { paintSoil } from "./soil.ts";

const STING = 0xfff0a0;
const THREAD = 0xa8a8b8;
const BURST_TICKS = 8;

/** Draws the garden, everything in it, and the score above it. */
export class GardenView {
  private bursts: { readonly at: Point; age: number }[] = [];
  private ticks = 0;

  constructor(private readonly game: Game) {}

  burst(at: Point): void {
    this.bursts.push({ at, age: 0 });
  }

  tick(): void {
    this.ticks++;
    this.bursts = this.bursts.filter((burst) => ++burst.age < BURST_TICKS);
  }

  paintStill(g: Graphics, layout: Layout): void {
    const { garden } = this.game;
    paintSoil(g, layout);
    for (let row = 0; row < garden.rows; row++) {
      for (let column = 0; column < garden.columns; column++) {
        const wear = SPROUT_STRENGTH - garden.strengthAt(column, row);
        if (wear < SPROUT_STRENGTH) draw(g, layout, SPRITES.sprout + wear, { x: column * CELL, y: row * CELL });
      }
    }
    this.paintScore(g, layout);
    if (this.game.state === "ready") this.paintBanner(g, layout);
  }

  paintMoving(g: Graphics, layout: Layout): void {
    const { page, cell, top } = layout;
    const { bee, spider, stings, caterpillars, state } = this.game;
    const flicker = (this.ticks >> 1) & 1;
    g.setClip(0, top, page.width, page.height - top);
    g.setColor(page.isColor ? STING : INK);
    for (const { x, y } of stings) g.fillRect(layout.x(x) + ((cell - 1) >> 1), layout.y(y), 2 - (cell & 1), cell - 2);
    for (const body of caterpillars) this.paintCaterpillar(g, layout, body);
    if (spider) {
      g.setColor(page.isColor ? THREAD : INK);
      g.fillRect(layout.x(spider.x) + (cell >> 1), top, 1, layout.y(spider.y) - top + 1);
      draw(g, layout, SPRITES.spider, spider);
    }
    draw(g, layout, (state === "bitten" ? SPRITES.burst : SPRITES.bee) + flicker, bee);
    for (const { at, age } of this.bursts) draw(g, layout, SPRITES.burst + (age < BURST_TICKS >> 1 ? 0 : 1), at);
  }

  /** Tail first, so that the head lies on top in a turn. */
  private paintCaterpillar(g: Graphics, layout: Layout, body: Body): void {
    for (let index = body.length - 1; index >= 0; index--) {
      const segment = body[index];
      const head = SPRITES.head + (STATES[segment.state].facing > 0 ? 1 : 0);
      const stride = SPRITES.segment + ((index + (this.ticks >> 2)) & 1);
      draw(g, layout, index === 0 ? head : stride, placeOf(segment, this.game.progress));
    }
  }

  private paintScore(g: Graphics, { page, sprites, cell, top }: Layout): void {
    const { score, wave, lives } = this.game;
    const y = (top - page.lineHeight) >> 1;
    g.setColor(page.theme.panel);
    g.fillRect(0, 0, page.width, top);
    g.setColor(page.theme.border);
    if (top > page.lineHeight) g.fillRect(0, top - 1, page.width, 1);
    g.setFont(page.boldFont);
    g.setColor(page.theme.title);
    page.drawText(g, `${score}`, page.padding, y, Graphics.LEFT);
    g.setFont(page.font);
    g.setColor(page.theme.text);
    page.drawText(g, `Wave ${wave}`, (page.width * 7) >> 4, y, Graphics.HCENTER);
    // The corner is kept for the mute sign.
    const right = page.width - 12;
    for (let life = 1; life <= lives; life++)
      sprites.draw(g, SPRITES.bee, right - life * (cell + 1), (top - cell) >> 1);
  }

  private paintBanner(g: Graphics, { page }: Layout): void {
    const text = `WAVE ${this.game.wave}`;
    const width = page.boldFont.stringWidth(text) + 6 * page.padding;
    const y = (page.height - page.lineHeight) >> 1;
    page.drawPanel(g, (page.width - width) >> 1, y - page.padding - 1, width, page.lineHeight + 2 * page.padding + 2);
    g.setFont(page.boldFont);
    g.setColor(page.theme.title);
    page.drawText(g, text, page.width >> 1, y, Graphics.HCENTER);
  }
}

function draw(g: Graphics, layout: Layout, sprite: number, { x, y }: Point): void {
  layout.sprites.draw(g, sprite, layout.x(x), layout.y(y));
}
