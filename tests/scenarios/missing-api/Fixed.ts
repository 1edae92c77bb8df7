import { System } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    draw(g) {
      if (System.getProperty("microedition.profiles") === "MIDP-1.0") g.fillRect(0, 0, 9, 9);
      else g.fillTriangle(0, 0, 9, 0, 0, 9);
    }
  },
);
