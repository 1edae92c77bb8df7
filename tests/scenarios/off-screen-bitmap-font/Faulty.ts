import { Image } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    digits = Image.createImage(80, 10);
    draw(g) {
      const left = 60;
      for (let digit = 0; digit < 10; digit++) {
        g.setClip(left + digit * 8, 10, 8, 10);
        g.drawImage(this.digits, left, 10, 0);
      }
    }
  },
);
