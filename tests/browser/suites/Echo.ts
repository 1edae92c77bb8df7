import { Canvas, Display, MIDlet, System } from "candybar/midp";

/** Prints every key press and touch, and does nothing else. */
class EchoCanvas extends Canvas {
  paint() {}

  keyPressed(code: number) {
    System.out.println(`key ${code}`);
  }

  pointerPressed(x: number, y: number) {
    System.out.println(`pressed ${x},${y}`);
  }

  pointerDragged(x: number, y: number) {
    System.out.println(`dragged ${x},${y}`);
  }

  pointerReleased(x: number, y: number) {
    System.out.println(`released ${x},${y}`);
  }

  showNotify() {
    System.out.println("shown");
  }
}

export default class Echo extends MIDlet {
  startApp() {
    const canvas = new EchoCanvas();
    // Some phones keep their soft keys from any other Canvas.
    canvas.setFullScreenMode(true);
    Display.getDisplay(this).setCurrent(canvas);
  }

  pauseApp() {}

  destroyApp() {}
}
