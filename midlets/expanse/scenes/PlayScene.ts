import { Graphics } from "candybar/midp";
import type { Key, Keypad } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import { PauseScene } from "../../common/PauseScene.ts";
import { ResultScene } from "../../common/ResultScene.ts";
import type { Scene, TouchPhase } from "../../common/Scene.ts";
import type { ExpanseCanvas } from "../ExpanseCanvas.ts";
import { helpFor } from "../help.ts";
import type { Game } from "../rules/Game.ts";
import { WAVES } from "../rules/waves.ts";
import { TUNES } from "../tunes.ts";
import { paintSpace } from "../view/paintSpace.ts";
import { StatusBar } from "../view/StatusBar.ts";
import { paintSky } from "../view/sky.ts";
import { Finger } from "./Finger.ts";

/** Every digit that does not steer, since no one of them is on every phone. */
const WEAPON_DIGITS: readonly number[] = [0, 1, 3, 7, 9];

/** Feeds keys and touches to the rules, and turns what happens into sound and pictures. */
export class PlayScene implements Scene {
  readonly softLabel = "Pause";
  readonly repeats = [];
  private readonly scoreToBeat: number;
  private finger: Finger | null = null;
  private ticks = 0;

  constructor(
    private readonly canvas: ExpanseCanvas,
    private readonly game: Game,
  ) {
    this.scoreToBeat = canvas.settings.bestScore;
  }

  press(key: Key): void {
    if (key === "down") this.toggleField();
    if (key === "softLeft" || key === "back") this.interrupt();
  }

  pressDigit(digit: number): boolean {
    if (!WEAPON_DIGITS.includes(digit)) return false;
    this.switchWeapon();
    return true;
  }

  touch(phase: TouchPhase, x: number, y: number, page: Page): void {
    const view = this.canvas.viewportFor(page);
    if (phase === "down" && y < view.top) {
      const button = new StatusBar(view).buttonAt(x);
      if (button === "weapon") this.switchWeapon();
      if (button === "field") this.toggleField();
      return;
    }
    const point = view.pointAt(x, y);
    if (phase === "down") this.finger = new Finger(point);
    this.finger?.follow(phase, point, this.game.ship);
    if (phase === "up") this.finger = null;
  }

  interrupt(): void {
    const { canvas } = this;
    this.finger = null;
    canvas.show(new PauseScene(canvas, this, helpFor(canvas.hasPointerEvents()), { Quit: () => canvas.showMenu() }));
  }

  tick(keypad: Keypad): void {
    const { game, canvas } = this;
    this.ticks++;
    this.finger?.tick(game.ship);
    for (const event of game.tick({
      turn: keypad.horizontal,
      thrust: keypad.isDown("up"),
      fire: keypad.isDown("fire"),
    })) {
      canvas.sound.play(TUNES[event]);
      if (event !== "red" && event !== "blue") canvas.redraw();
    }
    canvas.settings.offerScore(game.score);
    if (game.isOver) this.showResult();
  }

  paintStill(g: Graphics, page: Page): void {
    const { game } = this;
    const view = this.canvas.viewportFor(page);
    paintSky(g, page, game.wave);
    new StatusBar(view).paint(g, game);
    if (game.state !== "approaching") return;
    const y = view.top + (view.height >> 2) - (page.lineHeight >> 1);
    g.setColor(page.theme.title);
    page.drawText(g, `WAVE ${game.wave} OF ${WAVES.length}`, page.width >> 1, y, Graphics.HCENTER);
  }

  paintMoving(g: Graphics, page: Page): void {
    const view = this.canvas.viewportFor(page);
    new StatusBar(view).paintGauge(g, this.game);
    paintSpace(g, view, this.game, this.ticks);
  }

  private switchWeapon(): void {
    this.game.switchWeapon();
    this.canvas.sound.play(TUNES.weapon);
    this.canvas.redraw();
  }

  private toggleField(): void {
    const { field } = this.game.ship;
    field.toggle();
    if (field.isUp) this.canvas.sound.play(TUNES.field);
  }

  private showResult(): void {
    const { canvas, game } = this;
    const won = game.state === "won";
    canvas.sound.play(won ? TUNES.won : TUNES.lost);
    canvas.show(
      new ResultScene({
        title: won ? "ALL CLEAR!" : "GAME OVER",
        lines: [`Wave ${game.wave}`, `${game.score > this.scoreToBeat ? "New best" : "Score"} ${game.score}`],
        next: null,
        showMenu: () => canvas.showMenu(),
        paintBackdrop: (g, page) => {
          this.paintStill(g, page);
          this.paintMoving(g, page);
        },
      }),
    );
  }
}
