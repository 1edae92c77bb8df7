import { Image, Int } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    tile = Image.createImage(16, 16);
    hero = Image.createImage(8, 8);
    strip = Image.createImage(150, 10);
    draw(g) {
      // A map larger than a small screen, with someone at its far end, and one cell of a long strip.
      for (let cell = 0; cell < 100; cell++) g.drawImage(this.tile, 16 * (cell % 10), 16 * Int.div(cell, 10), 0);
      g.drawImage(this.hero, 140, 140, 0);
      g.setClip(10, 10, 10, 10);
      g.drawImage(this.strip, -100, 10, 0);
    }
  },
);
