import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      const rowHeight = 20;
      for (let row = 0; row < 5; row++) g.drawString(`Level ${row}`, 0, row * rowHeight, 0);
    }
  },
);
