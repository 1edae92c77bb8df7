import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      const rowHeight = Math.floor(this.getHeight() / 6) - 1;
      for (let row = 0; row < 5; row++) g.drawString(`Level ${row}`, 0, row * rowHeight, 0);
    }
  },
);
