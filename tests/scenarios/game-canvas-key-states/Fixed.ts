import { Canvas } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    keyPressed(code) {
      this.fired ||= this.getGameAction(code) === Canvas.FIRE;
      this.repaint();
    }
    draw(g) {
      if (this.fired) g.fillRect(0, 0, 9, 9);
    }
  },
);
