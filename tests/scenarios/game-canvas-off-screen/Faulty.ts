import { Scroller } from "../Scroller.ts";
import { showing } from "../Sketch.ts";

export default showing(
  class extends Scroller {
    draw(g) {
      g.drawString("Score 10", 110, 2, 0);
    }
  },
);
