import { System } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      g.drawString(System.getProperty("microedition.platform") ?? "Unknown", 0, 0, 0);
    }
  },
);
