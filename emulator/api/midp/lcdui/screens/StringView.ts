import { saveAs } from "../../../../kernel/forms.ts";
import type { Font } from "../Font.ts";
import { Graphics } from "../Graphics.ts";
import { BUTTON, EXPAND, HYPERLINK, SHRINK, VEXPAND } from "./directives.ts";
import { StaticView } from "./StaticView.ts";
import { type Line, wrapText } from "./wrapText.ts";

/** Text flows from row to row, unless it is a button or has a locked size: then it is wrapped in a box. */
export class StringView extends StaticView {
  text: string | null = null;
  font: Font = this.look.font;

  private get isLocked(): boolean {
    return this.lockedWidth >= 0 || this.lockedHeight >= 0;
  }

  get flow(): { text: string; font: Font } | undefined {
    return this.isLocked || this.appearance === BUTTON ? undefined : { text: this.text ?? "", font: this.font };
  }

  get directives(): number {
    return this.isLocked ? this.layout & ~(SHRINK | EXPAND | VEXPAND) : this.layout;
  }

  contentWidth(): number {
    const widest = this.linesAt(this.look.pageWidth).reduce((width, line) => Math.max(width, line.width), 0);
    return widest + 4 * this.buttonInset;
  }

  minContentWidth(): number {
    return Math.min(this.contentWidth(), 2 * this.font.getHeight() + 4 * this.buttonInset);
  }

  contentHeight(width: number): number {
    return this.linesAt(width).length * this.font.getHeight() + this.buttonInset;
  }

  minContentHeight(): number {
    return (this.text ? this.font.getHeight() : 0) + this.buttonInset;
  }

  paint(g: Graphics, width: number, height: number, line?: string): void {
    this.paintFace(g, { x: 0, y: 0, width, height });
    g.setFont(this.font);
    if (line !== undefined) {
      this.paintLine(g, line, 0, 0, width);
      return;
    }
    const lineHeight = this.font.getHeight();
    const isButton = this.appearance === BUTTON;
    const lines = this.linesAt(width).slice(0, Math.floor(height / lineHeight));
    let y = isButton ? (height - lines.length * lineHeight) >> 1 : 0;
    for (const { start, end, width: used } of lines) {
      const shows = y + lineHeight > g.getClipY() && y < g.getClipY() + g.getClipHeight();
      if (shows) this.paintLine(g, this.text?.slice(start, end) ?? "", isButton ? (width - used) >> 1 : 0, y, used);
      y += lineHeight;
    }
  }

  private paintLine(g: Graphics, text: string, x: number, y: number, width: number): void {
    const isLink = this.appearance === HYPERLINK || (this.appearance !== BUTTON && this.isFocusable);
    g.drawString(text, x, y, Graphics.TOP | Graphics.LEFT);
    if (isLink) g.fillRect(x, y + this.font.typeface.baseline + 1, width, 1);
  }

  private linesAt(width: number): Line[] {
    return this.text ? wrapText(this.text, this.font, width - 4 * this.buttonInset) : [];
  }
}

saveAs("StringView", StringView, { version: 1, fields: { text: "string|null", font: "Font" } });
