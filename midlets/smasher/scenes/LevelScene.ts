import type { Graphics } from "candybar/midp";
import type { Key, Keypad } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import { PauseScene } from "../../common/PauseScene.ts";
import { ResultScene } from "../../common/ResultScene.ts";
import type { Scene, TouchPhase } from "../../common/Scene.ts";
import { HELP } from "../help.ts";
import { LEVEL_NAMES } from "../levels.ts";
import { FIRST_HEARTS, type Game } from "../rules/Game.ts";
import type { SmasherCanvas } from "../SmasherCanvas.ts";
import { TUNES } from "../tunes.ts";
import { LevelView } from "../view/LevelView.ts";
import { Steering } from "./Steering.ts";

/** Time to see the last blow before the result covers it. */
const ENDING_TICKS = 50;
const BANNER_TICKS = 100;

/** Feeds the controls to the rules, and turns what happens into sound and pictures. */
export class LevelScene implements Scene {
  readonly softLabel = "Pause";
  readonly repeats = [];
  private steering = new Steering();
  private view: LevelView | null = null;
  private bannerTicks = BANNER_TICKS;
  private endingTicks = ENDING_TICKS;

  constructor(
    private readonly canvas: SmasherCanvas,
    readonly level: number,
    readonly game: Game,
  ) {}

  press(key: Key): void {
    if (key === "softLeft" || key === "back") this.interrupt();
  }

  pressDigit(digit: number): boolean {
    if (digit !== 1 && digit !== 3) return false;
    this.steering.leap(digit === 1 ? -1 : 1);
    return true;
  }

  touch(phase: TouchPhase, x: number, y: number, page: Page): void {
    this.steering.touch(phase, x, y, page);
  }

  interrupt(): void {
    const { stagehand } = this.canvas;
    this.steering = new Steering();
    this.bannerTicks = 0;
    stagehand.show(new PauseScene(stagehand, this, HELP, { "Main menu": () => this.canvas.showMenu() }));
  }

  tick(keypad: Keypad): void {
    const { game } = this;
    const { stagehand } = this.canvas;
    if (this.bannerTicks > 0) this.bannerTicks--;
    for (const event of game.tick(this.steering.poll(keypad, game.monster.onGround))) {
      this.view?.world.react(event);
      stagehand.sound.play(TUNES[event.type]);
      stagehand.redraw();
    }
    stagehand.settings.offerScore(game.score);
    this.view?.world.tick();
    if (game.state === "playing" || --this.endingTicks > 0) return;
    stagehand.sound.play(TUNES[game.state]);
    this.showResult();
  }

  paintStill(g: Graphics, page: Page): void {
    this.viewFor(page).paintStill(g);
  }

  paintMoving(g: Graphics, page: Page): void {
    const view = this.viewFor(page);
    view.paintMoving(g);
    if (this.bannerTicks > 0) view.paintBanner(g, `${this.level}. ${LEVEL_NAMES[this.level - 1]}`);
  }

  private viewFor(page: Page): LevelView {
    if (this.view?.page !== page) this.view = new LevelView(page, this.game);
    return this.view;
  }

  private showResult(): void {
    const { canvas, game, level } = this;
    const isLost = game.state === "lost";
    const isLast = level === LEVEL_NAMES.length;
    const retry = { label: "Try again", go: () => canvas.startGame(level) };
    const onward = {
      label: "Next level",
      go: () => canvas.startLevel(level + 1, game.score, Math.max(FIRST_HEARTS, game.hearts)),
    };
    const best = game.score > canvas.scoreToBeat ? "New best!" : `Best ${canvas.stagehand.settings.bestScore}`;
    canvas.stagehand.show(
      new ResultScene({
        title: isLost ? "WASHED UP" : isLast ? "SWAMP SAVED" : "SMASHED!",
        lines: [`Score ${game.score}`, best],
        next: isLost ? retry : isLast ? null : onward,
        showMenu: () => canvas.showMenu(),
        paintBackdrop: (g, page) => {
          this.paintStill(g, page);
          this.paintMoving(g, page);
        },
      }),
    );
  }
}
