import { Random, Thread } from "candybar/midp";
import type { Portability } from "../common/Portability.ts";
import { SceneCanvas } from "../common/SceneCanvas.ts";
import type Arkanoid from "./Arkanoid.ts";
import { Data } from "./rules/Data.ts";
import { Game } from "./rules/Game.ts";
import { LogoScene } from "./scenes/LogoScene.ts";
import { MainMenuScene } from "./scenes/MainMenuScene.ts";
import { PlayScene } from "./scenes/PlayScene.ts";
import { TUNES } from "./tunes.ts";
import { THEME } from "./view/colors.ts";
import { Scoreboard } from "./view/Scoreboard.ts";
import { TitleView } from "./view/TitleView.ts";

/** Joins the scenes: logo, menu, then play, which leads to the pause menu or to a result. */
export class ArkanoidCanvas extends SceneCanvas {
  readonly title = new TitleView();
  readonly scoreboard = new Scoreboard();
  /** The game being played, or the last one. */
  game: Game | null = null;
  private readonly random = new Random();

  constructor(
    private readonly arkanoid: Arkanoid,
    portability: Portability,
  ) {
    super(arkanoid, THEME, Data.TICK_MILLIS, portability);
    this.show(new LogoScene(this));
    this.sound.play(TUNES.logo);
    new Thread(this).start();
  }

  showMenu(): void {
    this.show(new MainMenuScene(this));
  }

  startGame(): void {
    this.game = new Game(this.random);
    this.show(new PlayScene(this, this.game));
  }

  protected finished(): void {
    this.arkanoid.exit();
  }
}
