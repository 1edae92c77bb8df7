import { Graphics } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      g.drawString("Score 10", 2, this.getHeight(), Graphics.BOTTOM | Graphics.LEFT);
    }
  },
);
