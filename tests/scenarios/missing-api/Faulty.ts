import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      g.fillTriangle(0, 0, 9, 0, 0, 9);
    }
  },
);
