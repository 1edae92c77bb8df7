import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      g.fillRect(this.getWidth() / 3, 0, 9, 9);
    }
  },
);
