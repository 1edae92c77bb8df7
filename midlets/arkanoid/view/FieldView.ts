import { Graphics, Int } from "candybar/midp";
import { INK } from "../../common/Theme.ts";
import { UNIT } from "../rules/Ball.ts";
import type { Brick } from "../rules/Brick.ts";
import { Data } from "../rules/Data.ts";
import type { Game } from "../rules/Game.ts";
import type { Layout } from "./Layout.ts";
import { paintBrick } from "./paintBrick.ts";

const FLOOR = 0x080c18;
const GRID = 0x101c30;
const GRID_PITCH = 10;
/** Across the frame's tube, from the outside in. */
const STEEL: readonly number[] = [0x485878, 0xd0e0f8, 0x90a0c0, 0x485878];
/** The glow where the ball is lost, from the top down. */
const PIT: readonly number[] = [0x200c18, 0x400c18, 0x701018, 0xb82018];
const RACKET = 0xb8c8e0;
const RACKET_TIPS = 0xff9820;
const BALL = 0xffffff;
const SHATTER_TICKS = 7;

/** Draws the field and everything in it. */
export class FieldView {
  private shattering: { readonly brick: Brick; age: number }[] = [];

  constructor(private readonly game: Game) {}

  shatter(brick: Brick): void {
    this.shattering.push({ brick, age: 0 });
  }

  tick(): void {
    this.shattering = this.shattering.filter((piece) => ++piece.age < SHATTER_TICKS);
  }

  paintStill(g: Graphics, layout: Layout): void {
    this.paintFrame(g, layout);
    if (layout.page.isColor) this.paintFloor(g, layout);
    const width = layout.across(Data.BRICK_WIDTH);
    const height = layout.down(Data.BRICK_HEIGHT);
    for (const { kind, x, y } of this.game.bricks) {
      paintBrick(g, layout.page, kind, layout.x(x), layout.y(y), width, height);
    }
  }

  paintMoving(g: Graphics, layout: Layout): void {
    const { page } = layout;
    if (page.isColor) this.paintShards(g, layout);
    this.paintRacket(g, layout);
    g.setFont(page.boldFont);
    for (const { kind, x, y } of this.game.bonuses) {
      g.setColor(page.isColor ? kind.color : INK);
      page.drawText(g, kind.letter, layout.x(x), layout.y(y), Graphics.HCENTER);
    }
    const { ball } = this.game;
    const radius = Math.max(2, layout.down(Data.BALL_RADIUS));
    g.setColor(page.isColor ? BALL : INK);
    g.fillArc(layout.x(ball.x, UNIT) - radius, layout.y(ball.y, UNIT) - radius, 2 * radius, 2 * radius, 0, 360);
  }

  private paintFrame(g: Graphics, { page, left, top, width, height, frame }: Layout): void {
    for (let out = 1; out <= frame; out++) {
      g.setColor(page.isColor ? STEEL[Int.div((frame - out) * STEEL.length, frame)] : INK);
      g.fillRect(left - out, top - out, width + 2 * out, 1);
      g.fillRect(left - out, top - out, 1, height + out);
      g.fillRect(left + width + out - 1, top - out, 1, height + out);
    }
    if (!page.isColor) return;
    g.setColor(RACKET_TIPS);
    for (let quarter = 1; quarter <= 4; quarter++) {
      const y = top + ((height * quarter) >> 2) - frame;
      g.fillRect(left - frame, y, frame, frame);
      g.fillRect(left + width, y, frame, frame);
    }
  }

  private paintFloor(g: Graphics, layout: Layout): void {
    const { left, top, width, height } = layout;
    g.setColor(FLOOR);
    g.fillRect(left, top, width, height);
    g.setColor(GRID);
    for (let x = GRID_PITCH; x < Data.FIELD_WIDTH; x += GRID_PITCH) g.fillRect(layout.x(x), top, 1, height);
    for (let y = GRID_PITCH; y < Data.FIELD_HEIGHT; y += GRID_PITCH) g.fillRect(left, top + layout.down(y), width, 1);
    const band = Math.max(1, layout.down(2));
    for (const [index, color] of PIT.entries()) {
      g.setColor(color);
      g.fillRect(left, top + height - (PIT.length - index) * band, width, band);
    }
  }

  private paintRacket(g: Graphics, layout: Layout): void {
    const { racketX, racketWidth } = this.game;
    const x = layout.x(racketX - (racketWidth >> 1));
    const y = layout.y(Data.RACKET_Y);
    const width = layout.across(racketWidth);
    const height = Math.max(2, layout.down(Data.RACKET_HEIGHT));
    g.setColor(layout.page.isColor ? RACKET_TIPS : INK);
    g.fillRoundRect(x, y, width, height, height, height);
    if (!layout.page.isColor) return;
    const tip = layout.across(3);
    g.setColor(RACKET);
    g.fillRect(x + tip, y, width - 2 * tip, height);
    g.setColor(STEEL[0]);
    g.fillRect(x + tip, y + height - 1, width - 2 * tip, 1);
  }

  /** A broken brick flies apart in four shrinking pieces. */
  private paintShards(g: Graphics, layout: Layout): void {
    for (const { brick, age } of this.shattering) {
      const size = Math.max(1, layout.down((SHATTER_TICKS - age + 1) >> 1));
      const x = layout.x(brick.x + (Data.BRICK_WIDTH >> 1)) - (size >> 1);
      const y = layout.y(brick.y + (Data.BRICK_HEIGHT >> 1) + (age >> 1)) - (size >> 1);
      const dx = layout.across(3 + age);
      const dy = layout.down(2 + (age >> 1));
      g.setColor(brick.kind.color);
      g.fillRect(x - dx, y - dy, size, size);
      g.fillRect(x + dx, y - dy, size, size);
      g.fillRect(x - dx, y + dy, size, size);
      g.fillRect(x + dx, y + dy, size, size);
    }
  }
}
