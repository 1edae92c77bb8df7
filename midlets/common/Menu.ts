import type { Card } from "./card.ts";
import type { Key } from "./Keypad.ts";

/** A list to choose from, which wraps round at its ends. Draw it with `drawCard`. */
export class Menu<Item extends string> implements Card {
  selected = 0;

  constructor(
    readonly title: string | null,
    readonly rows: readonly Item[],
  ) {}

  select(row: number): void {
    this.selected = row;
  }

  /** Returns the item that the key chose, if it chose one. */
  press(key: Key): Item | null {
    const count = this.rows.length;
    if (key === "up") this.selected = (this.selected + count - 1) % count;
    if (key === "down") this.selected = (this.selected + 1) % count;
    return key === "fire" ? this.rows[this.selected] : null;
  }
}
