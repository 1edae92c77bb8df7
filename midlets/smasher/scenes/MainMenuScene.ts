import { Graphics, type Image, Int, Sprite } from "candybar/midp";
import type { Key } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import { TitleScene } from "../../common/TitleScene.ts";
import { HELP } from "../help.ts";
import type { SmasherCanvas } from "../SmasherCanvas.ts";
import { ArtSet, FOE_FRAMES, TileArt } from "../view/ArtSet.ts";
import { MENU_BACKGROUND } from "../view/colors.ts";

const RAISED_FIST_FRAME = 13;

export class MainMenuScene extends TitleScene {
  private art: ArtSet | null = null;
  private logo: Image | null = null;

  constructor(canvas: SmasherCanvas) {
    super(canvas.stagehand, HELP, { Play: () => canvas.startGame(), Quit: () => canvas.quit() });
  }

  /** This menu stops at its ends. */
  press(key: Key): void {
    if (key === "up") this.menu.select(0);
    else if (key === "down") this.menu.select(1);
    else super.press(key);
  }

  protected paintTitle(g: Graphics, page: Page): number {
    this.art ??= new ArtSet(page);
    this.logo ??= this.art.load("logo");
    g.setColor(MENU_BACKGROUND);
    g.fillRect(0, 0, page.width, page.height);

    const stageHeight = 3 * this.art.tile;
    const spare = page.height - this.logo.getHeight() - stageHeight - 3 * (page.lineHeight + page.padding);
    const logoTop = Math.max(page.padding, spare >> 2);
    const logoBottom = logoTop + this.logo.getHeight();
    g.drawImage(this.logo, page.width >> 1, logoTop, Graphics.TOP | Graphics.HCENTER);
    if (spare < 0) return logoBottom;
    this.paintStage(g, this.art, page.width >> 1, logoBottom + 2 * this.art.tile);
    return logoBottom + stageHeight;
  }

  /** The monster on a strip of turf, with his fist raised over a pump. */
  private paintStage(g: Graphics, art: ArtSet, middle: number, groundY: number): void {
    const { tile } = art;
    const strip = art.newTiledLayer(7, 2);
    strip.fillCells(0, 1, 7, 1, TileArt.TURF);
    strip.setCell(0, 0, TileArt.CRATE);
    strip.setCell(1, 0, TileArt.REEDS);
    strip.setCell(6, 0, TileArt.GEM);
    strip.setPosition(middle - Int.div(7 * tile, 2), groundY - tile);
    strip.paint(g);

    const pump = art.newFoe();
    pump.setFrame(FOE_FRAMES.pump);
    pump.setTransform(Sprite.TRANS_MIRROR);
    pump.setRefPixelPosition(middle + tile + (tile >> 1), groundY);
    pump.paint(g);

    const monster = art.newMonster();
    monster.setFrame(RAISED_FIST_FRAME);
    monster.setRefPixelPosition(middle - (tile >> 1), groundY);
    monster.paint(g);
  }
}
