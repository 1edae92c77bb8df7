import { Graphics, Int } from "candybar/midp";
import { clamp } from "./clamp.ts";
import type { Page } from "./Page.ts";

/** A panel of centred lines: a menu, or a message with one thing to press. */
export interface Card {
  readonly title: string | null;
  readonly rows: readonly string[];
  /** The row that fire chooses. It stays in view when the others do not fit. */
  readonly selected: number;
  /** Moves the selection to a row that was tapped. */
  select?(row: number): void;
}

const insetOf = (page: Page) => page.padding + 1;
const rowHeightOf = (page: Page) => page.lineHeight + (page.padding >> 1);

/** A title counts among the lines. */
export const heightOfCard = (page: Page, lines: number) => lines * rowHeightOf(page) + 2 * insetOf(page);

/** Draws a card in the middle of the band from `top` to `bottom`. */
export function drawCard(g: Graphics, page: Page, card: Card, top: number, bottom: number): void {
  const { theme, padding } = page;
  const inset = insetOf(page);
  const rowHeight = rowHeightOf(page);
  const room = Math.max(1, Int.div(bottom - top - 2 * inset, rowHeight));
  const titles = card.title !== null && room > 1 ? [card.title] : [];
  const count = Math.min(card.rows.length, room - titles.length);
  const first = clamp(card.selected - count + 1, 0, card.rows.length - count);
  const lines = [...titles, ...card.rows.slice(first, first + count)];

  const widest = Math.max(...lines.map((line) => page.boldFont.stringWidth(line)));
  const width = Math.min(page.width, Math.max(widest + 4 * inset, Int.div(page.width * 2, 3)));
  const height = heightOfCard(page, lines.length);
  const left = (page.width - width) >> 1;
  let y = Math.max(0, (top + bottom - height) >> 1);
  page.drawPanel(g, left, y, width, height);

  y += inset;
  const rowsTop = y + titles.length * rowHeight;
  for (const [index, line] of lines.entries()) {
    const isTitle = index < titles.length;
    const row = index - titles.length + first;
    const isSelected = row === card.selected && !isTitle;
    if (!isTitle) {
      page.addTarget(left, y, width, rowHeight, () => {
        card.select?.(row);
        return "fire";
      });
    }
    if (isSelected) {
      g.setColor(theme.highlight);
      g.fillRoundRect(left + inset, y, width - 2 * inset, rowHeight, padding, padding);
    }
    g.setFont(isTitle || isSelected ? page.boldFont : page.font);
    g.setColor(isTitle ? theme.title : isSelected ? theme.highlightText : theme.text);
    page.drawText(g, line, page.width >> 1, y + (padding >> 2), Graphics.HCENTER, width - 2 * inset);
    y += rowHeight;
  }

  if (!page.isTouch || !card.select) return;
  // The selection is the last row in view of a card that has scrolled, so moving it turns the page.
  const last = first + count - 1;
  const x = left + width - inset - rowHeight;
  const turnTo = (row: number) => () => card.select?.(clamp(row, count - 1, card.rows.length - 1));
  if (first > 0) drawArrow(g, page, x, rowsTop, rowHeight, -1, turnTo(last - count));
  if (last < card.rows.length - 1) drawArrow(g, page, x, y - rowHeight, rowHeight, 1, turnTo(last + count));
}

/** A square button that points up for a `direction` of -1, and down for 1. */
function drawArrow(
  g: Graphics,
  page: Page,
  x: number,
  y: number,
  size: number,
  direction: number,
  turn: () => void,
): void {
  page.drawPanel(g, x, y, size, size);
  g.setColor(page.theme.text);
  const height = size >> 2;
  const tip = y + (size >> 1) + direction * (height >> 1);
  for (let row = 0; row <= height; row++) g.fillRect(x + (size >> 1) - row, tip - direction * row, 2 * row + 1, 1);
  page.addTarget(x - size, y, 2 * size + page.padding, size, () => {
    turn();
    return null;
  });
}
