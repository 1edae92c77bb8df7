import { Canvas, Display, type Graphics, MIDlet } from "candybar/midp";

const FUNCTIONS = "sin cos tan asin acos atan sinh cosh tanh asinh atanh exp expm1 log log1p log2 log10 cbrt".split(
  " ",
);

/** Draws the last bits of everything in `Math` that JavaScript leaves to the engine, a row of pixels for each function. */
class Bits extends Canvas {
  paint(g: Graphics) {
    const rows = [
      ...FUNCTIONS.map((name) => Math[name]),
      ...["atan2", "pow", "hypot"].map((name) => (x) => Math[name](x, 1.7)),
      (x) => x ** 7,
      (x) => 10 ** -Math.round(300 * x),
    ];
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < 170; x++) {
        const [lastBits] = new Int32Array(Float64Array.of(row((x + 1) / 171)).buffer);
        g.setColor(Math.imul(lastBits, 0x9e3779b1) >>> 8);
        g.fillRect(x, y, 1, 1);
      }
    }
  }
}

export default class Sums extends MIDlet {
  startApp() {
    Display.getDisplay(this).setCurrent(new Bits());
  }
}
