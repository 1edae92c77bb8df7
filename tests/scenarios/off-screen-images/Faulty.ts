import { Image } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    logo = Image.createImage(150, 20);
    draw(g) {
      g.drawImage(this.logo, 0, 0, 0);
    }
  },
);
