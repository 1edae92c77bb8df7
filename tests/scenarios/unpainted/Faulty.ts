import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    paint(g) {
      g.fillRect(0, 0, 176, 204);
    }
  },
);
