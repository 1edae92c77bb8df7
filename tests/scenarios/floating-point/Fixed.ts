import { Int } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      g.fillRect(Int.div(this.getWidth(), 3), 0, 9, 9);
    }
  },
);
