import { Scroller } from "../Scroller.ts";
import { showing } from "../Sketch.ts";

export default showing(
  class extends Scroller {
    draw(g) {
      this.fired ||= this.getKeyStates() !== 0;
      if (this.fired) g.fillRect(0, 0, 9, 9);
    }
  },
);
