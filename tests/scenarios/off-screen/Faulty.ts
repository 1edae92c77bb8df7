import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      g.drawString("Score 10", 2, 150, 0);
    }
  },
);
