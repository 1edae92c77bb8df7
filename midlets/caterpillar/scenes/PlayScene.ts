import type { Graphics } from "candybar/midp";
import type { Key, Keypad } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import { PauseScene } from "../../common/PauseScene.ts";
import { ResultScene } from "../../common/ResultScene.ts";
import type { Scene, TouchPhase } from "../../common/Scene.ts";
import type { CaterpillarCanvas } from "../CaterpillarCanvas.ts";
import { HELP } from "../help.ts";
import { BEE_SPEED } from "../rules/Bee.ts";
import type { Controls, Game, GameEvent } from "../rules/Game.ts";
import type { Point } from "../rules/Point.ts";
import { TUNES } from "../tunes.ts";
import { GardenView } from "../view/GardenView.ts";
import { paintEnding } from "../view/posters.ts";

/** Feeds keys and touches to the rules, and turns what happens into sound and pictures. */
export class PlayScene implements Scene {
  readonly softLabel = "Pause";
  readonly repeats = [];
  private readonly view: GardenView;
  private readonly scoreToBeat: number;
  private finger: Point | null = null;

  constructor(
    private readonly canvas: CaterpillarCanvas,
    private readonly game: Game,
  ) {
    this.view = new GardenView(game);
    this.scoreToBeat = canvas.settings.bestScore;
  }

  press(key: Key): void {
    if (key === "softLeft" || key === "back") this.interrupt();
  }

  touch(phase: TouchPhase, x: number, y: number, page: Page): void {
    this.finger = phase === "up" ? null : this.canvas.layoutFor(page).pointAt(x, y);
  }

  interrupt(): void {
    const { canvas } = this;
    this.finger = null;
    canvas.show(new PauseScene(canvas, this, HELP, { Quit: () => canvas.showMenu() }));
  }

  tick(keypad: Keypad): void {
    const { game, canvas } = this;
    const stateBefore = game.state;
    this.view.tick();
    for (const event of game.tick(this.readControls(keypad))) this.react(event);
    canvas.settings.offerScore(game.score);
    if (game.state !== stateBefore) canvas.redraw();
    if (game.state === "won" || game.state === "lost") this.showResult(game.state);
  }

  paintStill(g: Graphics, page: Page): void {
    this.view.paintStill(g, this.canvas.layoutFor(page));
  }

  paintMoving(g: Graphics, page: Page): void {
    this.view.paintMoving(g, this.canvas.layoutFor(page));
  }

  private readControls(keypad: Keypad): Controls {
    const { finger } = this;
    const { bee } = this.game;
    if (finger) return { dx: finger.x - bee.x, dy: finger.y - bee.y, stings: true };
    return { dx: keypad.horizontal * BEE_SPEED, dy: keypad.vertical * BEE_SPEED, stings: keypad.isDown("fire") };
  }

  private react(event: GameEvent): void {
    this.canvas.sound.play(TUNES[event.type]);
    if (event.type === "segment" || event.type === "spider") this.view.burst(event.at);
    if (event.type !== "sting") this.canvas.redraw();
  }

  private showResult(state: "won" | "lost"): void {
    const { canvas } = this;
    const { score } = this.game;
    canvas.sound.play(TUNES[state]);
    canvas.show(
      new ResultScene({
        title: state === "won" ? "GARDEN SAVED!" : "GAME OVER",
        lines: [`Score ${score}`, score > this.scoreToBeat ? "New best!" : `Best ${this.scoreToBeat}`],
        next: null,
        showMenu: () => canvas.showMenu(),
        paintBackdrop: (g, page) => paintEnding(g, canvas.layoutFor(page), state === "won"),
      }),
    );
  }
}
