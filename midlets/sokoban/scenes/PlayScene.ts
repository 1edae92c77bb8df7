import type { Graphics } from "candybar/midp";
import type { Key } from "../../common/Keypad.ts";
import type { MenuActions } from "../../common/MenuScene.ts";
import type { Page } from "../../common/Page.ts";
import { PauseScene } from "../../common/PauseScene.ts";
import { type Result, ResultScene } from "../../common/ResultScene.ts";
import type { Scene, TouchPhase } from "../../common/Scene.ts";
import { HELP } from "../help.ts";
import { Game } from "../rules/Game.ts";
import { DIRECTIONS, type Direction, type Level, NOWHERE } from "../rules/Level.ts";
import type { SokobanCanvas } from "../SokobanCanvas.ts";
import type { Score } from "../storage/Progress.ts";
import { TUNES } from "../tunes.ts";
import { Board } from "../view/Board.ts";
import { paintCounts, paintPanel } from "../view/panel.ts";

/** The finished level stays in view for this long before the result covers it. */
const CHEER_TICKS = 16;

/** What differs between the adventure, the player's own levels and a test from the editor. */
interface Occasion {
  readonly name: string;
  /** The last rows of the pause menu. */
  readonly exits: MenuActions;
  won(score: Score): { readonly verdict?: string; readonly next: Result["next"] };
}

export class PlayScene implements Scene {
  readonly softLabel = "Menu";
  readonly repeats: readonly Key[] = [...DIRECTIONS, "fire", "back"];
  readonly game: Game;
  private readonly board: Board;
  /** The cell that was tapped, while the mole walks there. */
  private destination = NOWHERE;
  private result: Result | null = null;
  private cheered = 0;

  constructor(
    private readonly canvas: SokobanCanvas,
    private readonly start: Level,
    private readonly occasion: Occasion,
  ) {
    this.game = new Game(start.trimmed());
    this.board = new Board(canvas.art, this.game.level);
  }

  press(key: Key): void {
    this.destination = NOWHERE;
    if (this.result || key === "softRight") return;
    if (key === "softLeft") this.pause();
    else if (key !== "fire" && key !== "back") this.move(key);
    else if (this.game.undo()) this.canvas.sound.play(TUNES.undo);
  }

  touch(phase: TouchPhase, x: number, y: number): void {
    if (phase === "down") this.destination = this.board.cellUnder(x, y);
  }

  tick(): void {
    if (this.result) this.cheer(this.result);
    else if (this.destination !== NOWHERE) this.walk();
  }

  /** Nothing moves unless the player moves it, so a call needs no pause menu. */
  interrupt(): void {
    this.destination = NOWHERE;
  }

  paintStill(g: Graphics, page: Page): void {
    const { level, moves, pushes, facing } = this.game;
    const layout = paintPanel(g, page);
    paintCounts(g, page, layout, this.occasion.name, [
      ["Moves", `${moves}`],
      ["Pushes", `${pushes}`],
    ]);
    const twirl = (["down", "left", "up", "right"] as const)[(this.cheered >> 1) & 3];
    this.board.paint(g, page, layout.board, level.player, this.result ? twirl : facing);
  }

  private move(direction: Direction): void {
    const { canvas, game } = this;
    const step = game.move(direction);
    if (step === "pushed" || step === "placed") canvas.sound.play(TUNES[step]);
    if (!game.level.isSolved) return;

    const { verdict, next } = this.occasion.won(game);
    canvas.sound.play(TUNES.solved);
    this.result = {
      title: "SOLVED!",
      lines: [`Moves ${game.moves}`, `Pushes ${game.pushes}`, ...(verdict ? [verdict] : [])],
      next,
      showMenu: () => canvas.showMenu(),
      paintBackdrop: (g, page) => this.paintStill(g, page),
    };
  }

  private walk(): void {
    const direction = this.game.stepTowards(this.destination);
    if (direction) this.move(direction);
    if (!direction || !this.game.level.isFree(this.destination)) this.destination = NOWHERE;
    this.canvas.redraw();
  }

  private cheer(result: Result): void {
    if (++this.cheered === CHEER_TICKS) this.canvas.show(new ResultScene(result, 0));
    this.canvas.redraw();
  }

  private pause(): void {
    const { canvas, start, occasion } = this;
    const restart = () => canvas.show(new PlayScene(canvas, start, occasion));
    canvas.show(new PauseScene(canvas, this, HELP, { Restart: restart, ...occasion.exits }));
  }
}
