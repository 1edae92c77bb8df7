import { Image } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw() {
      this.level = Image.createImage(100, 100);
      this.repaint();
    }
  },
);
