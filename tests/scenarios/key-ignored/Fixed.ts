import { Canvas, Command } from "candybar/midp";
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
    constructor() {
      super();
      this.addCommand(new Command("Step", Command.OK, 1));
      this.setCommandListener({ commandAction: () => this.step() });
    }
    keyPressed(code) {
      if ([Canvas.LEFT, Canvas.FIRE].includes(this.getGameAction(code))) this.step();
    }
  },
);
