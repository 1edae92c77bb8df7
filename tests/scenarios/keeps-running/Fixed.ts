import { Thread } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    ticks = 0;
    x = 0;
    constructor() {
      super();
      new Thread(this).start();
    }
    *run() {
      for (;;) {
        this.ticks++;
        if (!this.paused) this.x++;
        this.repaint();
        yield* Thread.sleep(50);
      }
    }
    draw(g) {
      g.fillRect(this.x % 90, 0, 4, 4);
      if (this.paused && this.ticks & 8) g.drawString("Paused", 0, 10, 0);
    }
    hideNotify() {
      this.paused = true;
    }
  },
);
