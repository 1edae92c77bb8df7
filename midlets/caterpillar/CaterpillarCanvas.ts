import { type MIDlet, Random, Thread } from "candybar/midp";
import type { Page } from "../common/Page.ts";
import { SceneCanvas } from "../common/SceneCanvas.ts";
import { Game } from "./rules/Game.ts";
import { MainMenuScene } from "./scenes/MainMenuScene.ts";
import { PlayScene } from "./scenes/PlayScene.ts";
import { TUNES } from "./tunes.ts";
import { THEME } from "./view/colors.ts";
import { Layout } from "./view/Layout.ts";

const TICK_MILLIS = 30;

/** Joins the scenes: the menu, then play, which leads to the pause menu or to a result. */
export class CaterpillarCanvas extends SceneCanvas {
  /** The game being played, or the last one. */
  game: Game | null = null;
  private layout: Layout | null = null;
  private readonly random = new Random();

  constructor(private readonly midlet: MIDlet) {
    super(midlet, THEME, TICK_MILLIS);
    this.showMenu();
    this.sound.play(TUNES.title);
    new Thread(this).start();
  }

  layoutFor(page: Page): Layout {
    if (this.layout?.page !== page) this.layout = new Layout(page);
    return this.layout;
  }

  showMenu(): void {
    this.show(new MainMenuScene(this));
  }

  startGame(): void {
    // The garden is cut to fit the screen, whose true size is known only once the menu has been painted.
    if (!this.layout) return;
    this.game = new Game(this.layout.columns, this.layout.rows, this.random);
    this.show(new PlayScene(this, this.game));
  }

  protected finished(): void {
    this.midlet.notifyDestroyed();
  }
}
