import { Graphics, Sprite } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { PAPER } from "../../common/Theme.ts";
import type { Game } from "../rules/Game.ts";
import { ArtSet, TileArt } from "./ArtSet.ts";
import { SKY } from "./colors.ts";
import { World } from "./World.ts";

/** Room for the sign that shows when sound is off. */
const MUTE_SIGN_WIDTH = 13;

/** The screen in play: hearts, pumps and score along the top, and the world below. */
export class LevelView {
  readonly world: World;
  private readonly art: ArtSet;
  private readonly barHeight: number;

  constructor(
    readonly page: Page,
    private readonly game: Game,
  ) {
    this.art = new ArtSet(page);
    this.world = new World(this.art, game);
    this.barHeight = Math.max(this.art.tile, page.lineHeight) + 1;
  }

  paintStill(g: Graphics): void {
    const { page, barHeight, art, game } = this;
    g.setColor(page.isColor ? SKY : PAPER);
    g.fillRect(0, 0, page.width, page.height);
    g.setColor(page.theme.panel);
    g.fillRect(0, 0, page.width, barHeight);
    g.setColor(page.theme.border);
    g.fillRect(0, barHeight - 1, page.width, 1);

    const heart = new Sprite(art.tiles, art.tile, art.tile);
    heart.setFrame(TileArt.HEART - 1);
    heart.setPosition(0, (barHeight - art.tile) >> 1);
    heart.paint(g);
    const textY = (barHeight - page.lineHeight) >> 1;
    g.setFont(page.boldFont);
    g.setColor(page.theme.text);
    page.drawText(g, `${game.hearts}`, art.tile + 1, textY, Graphics.LEFT);
    page.drawText(g, `${game.score}`, page.width - MUTE_SIGN_WIDTH, textY, Graphics.RIGHT);

    const pumpsX = art.tile + page.boldFont.stringWidth("00") + page.padding;
    const pump = new Sprite(heart);
    pump.setFrame(TileArt.PUMP - 1);
    pump.move(pumpsX, 0);
    pump.paint(g);
    page.drawText(g, `${game.pumpsLeft}`, pumpsX + art.tile + 1, textY, Graphics.LEFT);
  }

  paintMoving(g: Graphics): void {
    this.world.paint(g, this.barHeight, this.page.width, this.page.height - this.barHeight);
  }

  paintBanner(g: Graphics, text: string): void {
    const { page } = this;
    const width = Math.min(page.width, page.boldFont.stringWidth(text) + 4 * page.padding + 2);
    const top = this.barHeight + 2 * page.padding;
    page.drawPanel(g, (page.width - width) >> 1, top, width, page.lineHeight + 4);
    g.setFont(page.boldFont);
    g.setColor(page.theme.title);
    page.drawText(g, text, page.width >> 1, top + 2, Graphics.HCENTER);
  }
}
