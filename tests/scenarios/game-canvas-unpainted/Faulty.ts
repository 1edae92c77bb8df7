import { Scroller } from "../Scroller.ts";
import { showing } from "../Sketch.ts";

export default showing(
  class extends Scroller {
    clear(g) {
      g.fillRect(0, 0, 176, 204);
    }
  },
);
