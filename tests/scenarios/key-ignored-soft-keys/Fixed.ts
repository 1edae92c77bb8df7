import { Canvas } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    count = 0;
    draw(g) {
      g.fillRect(this.count, 0, 4, 4);
    }
    step() {
      this.count++;
      this.repaint();
    }
    keyPressed(code) {
      if ([Canvas.GAME_A, Canvas.FIRE].includes(this.getGameAction(code))) this.step();
    }
  },
);
