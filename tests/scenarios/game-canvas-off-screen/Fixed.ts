import { Graphics } from "candybar/midp";
import { Scroller } from "../Scroller.ts";
import { showing } from "../Sketch.ts";

export default showing(
  class extends Scroller {
    draw(g) {
      g.drawString("Score 10", 2, this.getHeight(), Graphics.BOTTOM | Graphics.LEFT);
    }
  },
);
