import { Graphics, Int } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import type { Box } from "../rules/Level.ts";
import { paintDarkness } from "./Art.ts";

/** The mute sign takes this much of the top right corner. */
const CORNER = 12;

export interface Layout {
  readonly panel: Box;
  readonly board: Box;
  readonly isBeside: boolean;
}

/** Covers the page. The panel goes above the board, or on a wide screen beside it. */
export function paintPanel(g: Graphics, page: Page, barHeight = page.lineHeight + 2): Layout {
  const { width, height } = page;
  const isBeside = width * 5 > height * 7;
  const x = isBeside ? width >> 2 : 0;
  const y = isBeside ? 0 : barHeight;
  const panel = { x: 0, y: 0, width: x || width, height: y || height };
  paintDarkness(g, page);
  g.setColor(page.theme.border);
  g.fillRect(0, 0, panel.width, panel.height);
  g.setColor(page.theme.panel);
  g.fillRect(0, 0, x ? x - 1 : width, y ? y - 1 : height);
  return { panel, board: { x, y, width: width - x, height: height - y }, isBeside };
}

/** A level's name and its counts, in words where there is room and in initials where there is not. */
export function paintCounts(g: Graphics, page: Page, layout: Layout, name: string, counts: readonly string[][]): void {
  const { padding, font, lineHeight } = page;
  const { panel, isBeside } = layout;
  const room = panel.width - padding - (isBeside ? 1 : CORNER);
  const title = font.stringWidth(name) <= room ? name : (name.split(" ").at(-1) ?? name);
  g.setFont(font);
  g.setColor(page.theme.title);
  page.drawText(g, title, padding, isBeside ? padding : 1, Graphics.LEFT, room);
  g.setColor(page.theme.text);
  if (!isBeside) {
    const rest = room - font.stringWidth(title) - padding;
    const inWords = counts.map((count) => count.join(" ")).join("  ");
    const brief = counts.map(([word, value]) => word[0] + value).join(" ");
    page.drawText(g, font.stringWidth(inWords) <= rest ? inWords : brief, padding + room, 1, Graphics.RIGHT, rest);
    return;
  }
  const pitch = Math.min(3 * lineHeight, Int.div(panel.height - lineHeight, 2));
  const wordsFit = counts.every(([word]) => font.stringWidth(word) <= room);
  for (const [index, [word, value]] of counts.entries()) {
    const y = lineHeight + 3 * padding + index * pitch;
    page.drawText(g, wordsFit ? word : word[0], padding, y, Graphics.LEFT, room);
    page.drawText(g, value, padding, y + lineHeight, Graphics.LEFT, room);
  }
}
