import { Canvas, Graphics, Int } from "candybar/midp";
import { Page } from "../Page.ts";

/** Each draws in a square of `size` pixels at the origin. */
const SHAPES: readonly ((g: Graphics, size: number) => void)[] = [
  (g, size) => g.fillRect(0, 0, size, size),
  (g, size) => g.fillRoundRect(0, 0, size, size, size >> 1, size >> 1),
  (g, size) => g.fillArc(0, 0, size, size, 30, 300),
  (g, size) => g.fillTriangle(0, size - 1, size >> 1, 0, size - 1, size - 1),
  (g, size) => {
    g.drawArc(0, 0, size - 1, size - 1, 0, 360);
    g.setStrokeStyle(Graphics.DOTTED);
    g.drawLine(0, 0, size - 1, size - 1);
    g.drawRect(0, 0, size - 1, size - 1);
  },
  (g, size) => {
    // A phone that cannot blend shows only the opaque third.
    const fade = new Int32Array(size).map((_, x) => (Math.min(Int.div(384 * x, size), 255) << 24) | g.getColor());
    // A scan length of 0 draws the same row all the way down.
    g.drawRGB(fade, 0, 0, 0, 0, size, size, true);
  },
];
const COLORS = [0xc02020, 0x207020, 0xb05800, 0x2040c0, 0x000000, 0x702090];

class ShapesCanvas extends Canvas {
  paint(g: Graphics): void {
    const width = this.getWidth();
    const height = this.getHeight();
    g.setColor(0xffffff);
    g.fillRect(0, 0, width, height);

    const columns = width > height ? 3 : 2;
    const rows = Int.div(SHAPES.length, columns);
    const cell = Math.min(Int.div(width, columns), Int.div(height, rows));
    for (const [index, draw] of SHAPES.entries()) {
      const x = ((width - columns * cell) >> 1) + (index % columns) * cell + 3;
      const y = ((height - rows * cell) >> 1) + Int.div(index, columns) * cell + 3;
      // A translation adds to the one before.
      g.translate(x - g.getTranslateX(), y - g.getTranslateY());
      g.setColor(COLORS[index]);
      draw(g, cell - 6);
    }
  }
}

export class GraphicsPage extends Page {
  readonly screen = new ShapesCanvas();
}
