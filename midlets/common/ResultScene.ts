import type { Graphics } from "candybar/midp";
import { drawCard } from "./card.ts";
import type { Key } from "./Keypad.ts";
import type { Page } from "./Page.ts";
import type { Scene } from "./Scene.ts";

export interface Result {
  readonly title: string;
  readonly lines: readonly string[];
  /** What fire goes on to. With null it returns to the menu. */
  readonly next: { readonly label: string; go(): void } | null;
  showMenu(): void;
  /** Covers the page. */
  paintBackdrop(g: Graphics, page: Page): void;
}

/** The player of an action game is still hammering fire when it ends, and would never see the result. */
const DEAF_MILLIS = 750;

/** The end of a level or of a game. */
export class ResultScene implements Scene {
  readonly softLabel = "Menu";

  constructor(
    readonly result: Result,
    readonly deafToFireMillis = DEAF_MILLIS,
  ) {}

  press(key: Key): void {
    const { result } = this;
    if (key === "fire" && result.next) result.next.go();
    else if (key === "fire" || key === "softLeft" || key === "back") result.showMenu();
  }

  paintStill(g: Graphics, page: Page): void {
    const { title, lines, next } = this.result;
    const rows = [...lines, next?.label ?? "Main menu"];
    this.result.paintBackdrop(g, page);
    g.setClip(0, 0, page.width, page.height);
    page.clearTargets();
    drawCard(g, page, { title, rows, selected: rows.length - 1 }, 0, page.height);
  }
}
