import { Canvas, Display, MIDlet } from "candybar/midp";

/** A Canvas that clears itself, for a scenario to draw on. */
export class Sketch extends Canvas {
  paint(g) {
    g.setColor(0xffffff);
    g.fillRect(0, 0, g.getClipWidth(), g.getClipHeight());
    g.setColor(0);
    this.draw(g);
  }

  draw(_g) {}
}

/** The MIDlet that shows a Canvas. */
export const showing = (CanvasClass) =>
  class extends MIDlet {
    startApp() {
      this.canvas ??= new CanvasClass();
      Display.getDisplay(this).setCurrent(this.canvas);
    }
    pauseApp() {}
    destroyApp() {}
  };
