import { Canvas, Display, Graphics, MIDlet, System, Thread } from "candybar/midp";

class Court extends Canvas {
  x = 20;
  y = 30;
  dx = 2;
  dy = 3;
  kicks = 0;

  move() {
    this.x += this.dx;
    this.y += this.dy;
    if (this.x < 0) this.dx = 2;
    if (this.y < 0) this.dy = 3;
    if (this.x > this.getWidth() - 12) this.dx = -2;
    if (this.y > this.getHeight() - 12) this.dy = -3;
    this.repaint();
  }

  paint(g: Graphics) {
    g.setColor(0x102040);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0xffc060);
    g.fillArc(this.x, this.y, 12, 12, 0, 360);
    const corner = Graphics.TOP | Graphics.LEFT;
    g.drawString(`Kicks: ${this.kicks}`, 4, 4, corner);
  }

  keyPressed(code: number) {
    const action = this.getGameAction(code);
    if (action !== Canvas.FIRE) return;
    this.dy = -this.dy;
    this.kicks++;
    System.out.println("Kick!");
  }
}

export default class Bounce extends MIDlet {
  court = new Court();
  thread: Thread | null = null;

  // The phone calls this again after every pause.
  startApp() {
    Display.getDisplay(this).setCurrent(this.court);
    this.thread = new Thread(this);
    this.thread.start();
  }

  // A paused MIDlet lets go of what it holds, and goes quiet.
  pauseApp() {
    this.thread = null;
  }

  destroyApp() {
    this.thread = null;
  }

  // A method that waits has a *, and waits with yield*.
  *run() {
    while (this.thread === Thread.currentThread()) {
      if (this.court.isShown()) this.court.move();
      yield* Thread.sleep(40);
    }
  }
}
