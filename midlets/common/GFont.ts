import { Graphics, Image } from "candybar/midp";

const SYMBOLS = "1234567890";
/** Where each symbol starts in the strip, and where the last one ends. */
const EDGES: readonly number[] = [0, 8, 18, 28, 38, 48, 58, 68, 78, 88, 98];
const BLANK_WIDTH = 4;
const SPACING = 1;

const cellWidth = (index: number) => (index < 0 ? BLANK_WIDTH : EDGES[index + 1] - EDGES[index]);

/** Digits drawn from one strip, `/digits.png`, so that they look the same on every phone. */
export class GFont {
  static readonly LEFT = 0;
  static readonly CENTER = 1;
  static readonly RIGHT = 2;

  private readonly strip = Image.createImage("/digits.png");

  getHeight(): number {
    return this.strip.getHeight();
  }

  getWidth(text: string): number {
    let width = 0;
    for (const symbol of text) width += cellWidth(SYMBOLS.indexOf(symbol)) + SPACING;
    return width;
  }

  /** Leaves the clip on the last digit: the caller puts it back. */
  drawString(g: Graphics, text: string, x: number, y: number, align: number): void {
    let left = x;
    if (align === GFont.CENTER) left -= this.getWidth(text) >> 1;
    if (align === GFont.RIGHT) left -= this.getWidth(text);
    for (const symbol of text) {
      const index = SYMBOLS.indexOf(symbol);
      if (index >= 0) {
        // MIDP 1.0 cannot draw part of an image, so the whole strip is drawn behind a clip one cell wide.
        g.setClip(left, y, cellWidth(index), this.getHeight());
        g.drawImage(this.strip, left - EDGES[index], y, Graphics.TOP | Graphics.LEFT);
      }
      left += cellWidth(index) + SPACING;
    }
  }
}
