import { Font, Graphics } from "candybar/midp";
import { clamp } from "./clamp.ts";
import type { Key } from "./Keypad.ts";
import { MONO_THEME, type Theme } from "./Theme.ts";

/** A screen narrower than this has no pixels to spare for bold type or margins. */
const ROOMY_WIDTH = 128;

interface Target {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly onTap: () => Key | null;
}

/** The screen as a scene sees it: its size, colours and type, and text that cannot leave it. */
export class Page {
  readonly theme: Theme;
  readonly font = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_SMALL);
  readonly boldFont: Font;
  readonly lineHeight = this.font.getHeight();
  readonly padding: number;
  /** The height above the soft-key bar. */
  readonly height: number;
  private targets: Target[] = [];

  constructor(
    readonly width: number,
    readonly screenHeight: number,
    readonly isColor: boolean,
    theme: Theme,
    hasSoftKeyBar: boolean,
    readonly isTouch = false,
  ) {
    const roomy = width >= ROOMY_WIDTH;
    this.theme = isColor ? theme : MONO_THEME;
    this.boldFont = roomy ? Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_SMALL) : this.font;
    this.padding = roomy ? Math.min(width, screenHeight) >> 5 : 1;
    this.height = hasSoftKeyBar ? screenHeight - this.lineHeight - 1 : screenHeight;
  }

  /** Makes part of the still picture a button for touch screens. `onTap` returns the key that it stands for, if any. */
  addTarget(x: number, y: number, width: number, height: number, onTap: Target["onTap"]): void {
    this.targets.push({ x, y, width, height, onTap });
  }

  clearTargets(): void {
    this.targets = [];
  }

  /** What is drawn last lies on top. */
  targetAt(x: number, y: number): Target | null {
    const isUnder = (box: Target) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
    return this.targets.findLast(isUnder) ?? null;
  }

  /** Draws a line in the current font and colour, shortened and moved as far as it takes to stay on the screen. */
  drawText(g: Graphics, text: string, x: number, y: number, align: number, maxWidth = this.width): void {
    const font = g.getFont();
    let shown = text;
    while (shown !== "" && font.stringWidth(shown) > maxWidth) shown = shown.slice(0, -1);
    const width = font.stringWidth(shown);
    const before = align === Graphics.LEFT ? 0 : align === Graphics.RIGHT ? width : width >> 1;
    const safeX = clamp(x, before, this.width - width + before);
    g.drawString(shown, safeX, clamp(y, 0, this.screenHeight - font.getHeight()), Graphics.TOP | align);
  }

  /** Breaks a paragraph between words, or inside a word that is wider than a line. */
  wrap(paragraph: string, maxWidth: number): string[] {
    const lines: string[] = [];
    let rest = paragraph;
    while (rest !== "") {
      let end = 1;
      while (end < rest.length && this.font.substringWidth(rest, 0, end + 1) <= maxWidth) end++;
      const space = rest.lastIndexOf(" ", end);
      if (end < rest.length && space > 0) end = space;
      lines.push(rest.slice(0, end));
      rest = rest.slice(end).trimStart();
    }
    return lines;
  }

  drawPanel(g: Graphics, x: number, y: number, width: number, height: number): void {
    const arc = this.padding * 2;
    g.setColor(this.theme.border);
    g.fillRoundRect(x, y, width, height, arc, arc);
    g.setColor(this.theme.panel);
    g.fillRoundRect(x + 1, y + 1, width - 2, height - 2, arc - 2, arc - 2);
  }
}
