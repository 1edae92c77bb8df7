import { Image } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    levels = Array.from({ length: 20 }, () => Image.createImage(100, 100));
  },
);
