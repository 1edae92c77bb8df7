import { Graphics, Int } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import type { Key, Keypad } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import { PauseScene } from "../../common/PauseScene.ts";
import type { Scene, TouchPhase } from "../../common/Scene.ts";
import type { ArkanoidCanvas } from "../ArkanoidCanvas.ts";
import { HELP } from "../help.ts";
import { Data } from "../rules/Data.ts";
import type { Game, GameEvent } from "../rules/Game.ts";
import { TUNES } from "../tunes.ts";
import { paintBackdrop } from "../view/backdrop.ts";
import { FieldView } from "../view/FieldView.ts";
import { Layout } from "../view/Layout.ts";
import { resultOf } from "./result.ts";

/** Feeds keys and touches to the rules, and turns what happens into sound and pictures. */
export class PlayScene implements Scene {
  readonly softLabel = "Pause";
  private readonly field: FieldView;
  private readonly scoreToBeat: number;
  private layout: Layout | null = null;
  /** Where a finger is on the screen, in game pixels. */
  private fingerX: number | null = null;

  constructor(
    private readonly canvas: ArkanoidCanvas,
    readonly game: Game,
  ) {
    this.field = new FieldView(game);
    this.scoreToBeat = canvas.settings.bestScore;
  }

  get isNewBest(): boolean {
    return this.game.score > this.scoreToBeat;
  }

  press(key: Key): void {
    if (key === "fire") this.game.launch();
    if (key === "softLeft" || key === "back") this.interrupt();
  }

  /** The racket follows the finger, and lifting it launches the ball. */
  touch(phase: TouchPhase, x: number, _y: number, page: Page): void {
    this.fingerX = phase === "up" ? null : this.layoutFor(page).gameX(x);
    if (phase !== "up") return;
    this.game.launch();
    this.canvas.redraw();
  }

  interrupt(): void {
    const { canvas } = this;
    this.fingerX = null;
    canvas.show(new PauseScene(canvas, this, HELP, { Quit: () => canvas.showMenu() }));
  }

  tick(keypad: Keypad): void {
    const { game, canvas } = this;
    this.field.tick();
    for (const event of game.tick(this.steering(keypad))) this.react(event);
    if (game.state !== "won" && game.state !== "lost") return;
    this.fingerX = null;
    canvas.sound.play(TUNES[game.state]);
    canvas.show(resultOf(canvas, this));
  }

  paintStill(g: Graphics, page: Page): void {
    const layout = this.layoutFor(page);
    paintBackdrop(g, page);
    this.field.paintStill(g, layout);
    this.canvas.scoreboard.paint(g, layout, this.game, this.canvas.settings.bestScore);
    if (this.game.state === "serving") this.paintLaunchHint(g, layout);
  }

  paintMoving(g: Graphics, page: Page): void {
    this.field.paintMoving(g, this.layoutFor(page));
  }

  /** A finger moves the racket no faster than a key does. */
  private steering(keypad: Keypad): number {
    if (this.fingerX === null) return keypad.horizontal;
    return clamp(Int.div(this.fingerX - this.game.racketX, Data.RACKET_SPEED), -1, 1);
  }

  private react(event: GameEvent): void {
    this.canvas.sound.play(TUNES[event.type]);
    if (event.type === "brick") {
      this.field.shatter(event.brick);
      this.canvas.settings.offerScore(this.game.score);
    }
    if (event.type === "brick" || event.type === "miss") this.canvas.redraw();
  }

  private layoutFor(page: Page): Layout {
    if (this.layout?.page !== page) this.layout = new Layout(page);
    return this.layout;
  }

  /** Between the wall and the ball, if a line fits there. */
  private paintLaunchHint(g: Graphics, layout: Layout): void {
    const { page, clearTop, clearBottom } = layout;
    if (clearBottom - clearTop < page.lineHeight) return;
    g.setFont(page.font);
    g.setColor(page.theme.text);
    const y = (clearTop + clearBottom - page.lineHeight) >> 1;
    page.drawText(g, "Press fire", layout.left + (layout.width >> 1), y, Graphics.HCENTER, layout.width);
  }
}
