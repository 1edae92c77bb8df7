import { type MIDlet, Random, Thread } from "candybar/midp";
import type { Page } from "../common/Page.ts";
import { SceneCanvas } from "../common/SceneCanvas.ts";
import { Game } from "./rules/Game.ts";
import { Space, UNIT } from "./rules/Space.ts";
import { MainMenuScene } from "./scenes/MainMenuScene.ts";
import { PlayScene } from "./scenes/PlayScene.ts";
import { TUNES } from "./tunes.ts";
import { THEME } from "./view/colors.ts";
import { Viewport } from "./view/Viewport.ts";

const TICK_MILLIS = 40;

/** Joins the scenes: the menu, then play, which leads to the pause menu or to a result. */
export class ExpanseCanvas extends SceneCanvas {
  /** The game being played, or the last one. */
  game: Game | null = null;
  /** The first paint gives it its true size. */
  private readonly space = new Space(176 * UNIT, 176 * UNIT);
  private readonly random = new Random();
  private viewport: Viewport | null = null;

  constructor(private readonly expanse: MIDlet) {
    super(expanse, THEME, TICK_MILLIS);
    this.showMenu();
    this.sound.play(TUNES.title);
    new Thread(this).start();
  }

  showMenu(): void {
    this.show(new MainMenuScene(this));
  }

  startGame(): void {
    this.game = new Game(this.space, this.random);
    this.show(new PlayScene(this, this.game));
  }

  viewportFor(page: Page): Viewport {
    if (this.viewport?.page !== page) {
      this.viewport = new Viewport(page);
      this.viewport.fit(this.space);
    }
    return this.viewport;
  }

  protected finished(): void {
    this.expanse.notifyDestroyed();
  }
}
