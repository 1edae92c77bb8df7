import { Graphics, Int } from "candybar/midp";
import type { Key } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import type { Scene, TouchPhase } from "../../common/Scene.ts";
import { type Draft, PIECES } from "../rules/Draft.ts";
import { type Box, DIRECTIONS, NOWHERE } from "../rules/Level.ts";
import type { SokobanCanvas } from "../SokobanCanvas.ts";
import { TILE } from "../view/Art.ts";
import { Board, contains } from "../view/Board.ts";
import { type Layout, paintPanel } from "../view/panel.ts";
import { showEditorMenu } from "./editorMenu.ts";
import { NOT_STORED, NoticeScene } from "./NoticeScene.ts";

/** The picture of each of PIECES. */
const PIECE_TILES: readonly number[] = [TILE.wall, TILE.crate, TILE.goal, TILE.down];
const BLINK_TICKS = 8;

export class EditorScene implements Scene {
  readonly softLabel = "Menu";
  readonly repeats = DIRECTIONS;
  readonly board: Board;
  private readonly draft: Draft;
  private palette: Box[] = [];
  /** What holds the brush down. */
  private stroke: "key" | "finger" | null = null;
  private needsKeeping = false;
  private hasWarned = false;
  private blink = 0;

  constructor(private readonly canvas: SokobanCanvas) {
    this.draft = canvas.workshop.draft;
    this.board = new Board(canvas.art, this.draft.level, true);
  }

  press(key: Key): void {
    if (key === "fire") this.beginStroke("key");
    else if (key === "softLeft" || key === "back") {
      this.interrupt();
      showEditorMenu(this.canvas, this);
    } else if (key !== "softRight") {
      this.draft.moveCursor(key);
      this.blink = 0;
      if (this.stroke) this.continueStroke();
    }
  }

  release(key: Key): void {
    if (key === "fire") this.stroke = null;
  }

  pressDigit(digit: number): boolean {
    const chosen = PIECES.indexOf(this.draft.piece);
    if (digit === 0) {
      this.draft.clearCell();
      this.changed();
    } else if (digit <= PIECES.length) this.choosePiece(digit - 1);
    // The only digits on the Nokia 5800's keypad.
    else if (digit === 7) this.choosePiece(chosen + PIECES.length - 1);
    else if (digit === 9) this.choosePiece(chosen + 1);
    else return false;
    return true;
  }

  touch(phase: TouchPhase, x: number, y: number): void {
    const button = this.palette.findIndex((box) => contains(box, x, y));
    const cell = this.board.cellUnder(x, y);
    if (phase === "up") this.stroke = null;
    else if (phase === "down" && button >= 0) this.choosePiece(button);
    else if (phase === "down" && cell !== NOWHERE) {
      this.draft.cursor = cell;
      this.beginStroke("finger");
    } else if (this.stroke && cell !== NOWHERE) this.dragTo(cell);
    this.canvas.redraw();
  }

  tick(): void {
    this.blink = (this.blink + 1) % (2 * BLINK_TICKS);
    if (this.stroke || this.keep() || this.hasWarned) return;
    this.hasWarned = true;
    this.canvas.show(new NoticeScene(this.canvas, `Draft not kept. ${NOT_STORED}`, this));
  }

  interrupt(): void {
    this.stroke = null;
    this.keep();
  }

  paintStill(g: Graphics, page: Page): void {
    const layout = paintPanel(g, page, Math.max(page.lineHeight + 2, page.height >> 3));
    this.paintPalette(g, page, layout);
    g.setColor(page.theme.text);
    // The grid must not slide from under a finger.
    this.board.paint(g, page, layout.board, this.stroke === "finger" ? NOWHERE : this.draft.cursor);
  }

  /** The cursor shows the chosen piece and what lies under it by turns. */
  paintMoving(g: Graphics, page: Page): void {
    const { cursor, piece } = this.draft;
    this.board.paintCursor(g, page, cursor, this.blink < BLINK_TICKS ? PIECE_TILES[PIECES.indexOf(piece)] : null);
  }

  private choosePiece(index: number): void {
    this.draft.piece = PIECES[index % PIECES.length];
    this.blink = 0;
  }

  private beginStroke(by: "key" | "finger"): void {
    this.stroke = by;
    this.draft.beginStroke();
    this.changed();
  }

  private continueStroke(): void {
    this.draft.continueStroke();
    this.changed();
  }

  /** A quick finger skips cells, so the ones between are painted too. */
  private dragTo(cell: number): void {
    const { draft } = this;
    const { level } = draft;
    while (draft.cursor !== cell) {
      const dx = level.xOf(cell) - level.xOf(draft.cursor);
      const dy = level.yOf(cell) - level.yOf(draft.cursor);
      if (Int.abs(dx) > Int.abs(dy)) draft.moveCursor(dx < 0 ? "left" : "right");
      else draft.moveCursor(dy < 0 ? "up" : "down");
      this.continueStroke();
    }
  }

  private changed(): void {
    this.needsKeeping = true;
    this.blink = BLINK_TICKS;
  }

  /** Returns false if a change could not be stored. Writing is slow on a real phone, so it waits for a stroke to end. */
  private keep(): boolean {
    const kept = !this.needsKeeping || this.canvas.workshop.keepDraft();
    this.needsKeeping = false;
    return kept;
  }

  private paintPalette(g: Graphics, page: Page, { panel, isBeside }: Layout): void {
    const { theme } = page;
    const width = isBeside ? panel.width - 1 : panel.width >> 2;
    const height = isBeside ? panel.height >> 2 : panel.height - 1;
    const tiles = this.canvas.art.tiles(page, Math.min(width >> 1, height - 2));
    const middle = (width - tiles.cellWidth + page.font.stringWidth("4 ")) >> 1;
    this.palette = PIECES.map((_, n) => ({ x: isBeside ? 0 : n * width, y: isBeside ? n * height : 0, width, height }));
    g.setFont(page.font);
    for (const [index, { x, y }] of this.palette.entries()) {
      const isChosen = PIECES[index] === this.draft.piece;
      g.setColor(isChosen ? theme.highlight : theme.panel);
      g.fillRect(x, y, width, height);
      g.setColor(isChosen ? theme.highlightText : theme.text);
      page.drawText(g, `${index + 1}`, x + middle - 2, y + ((height - page.lineHeight) >> 1), Graphics.RIGHT);
      const top = y + ((height - tiles.cellHeight) >> 1);
      for (const tile of [TILE.floor, PIECE_TILES[index]]) tiles.draw(g, tile, x + middle, top);
    }
  }
}
