import { Canvas, Display, type Graphics, MIDlet, type Task, Thread } from "candybar/midp";

class Sky extends Canvas {
  private thread: Thread | null = null;
  private altitude = 0;

  start(): void {
    this.thread = new Thread(this);
    this.thread.start();
  }

  /** The loop sees this on its next turn, and ends. */
  stop(): void {
    this.thread = null;
  }

  *run(): Task {
    while (this.thread === Thread.currentThread()) {
      this.altitude = 0;
      this.repaint();
      yield* Thread.sleep(1000);
      for (let step = 1; step <= 30; step++) {
        if (this.thread !== Thread.currentThread()) return;
        this.altitude = step;
        this.repaint();
        yield* this.serviceRepaints();
      }
      yield* Thread.sleep(1000);
    }
  }

  paint(g: Graphics): void {
    const x = this.getWidth() >> 1;
    const y = this.getHeight() - 32 - 3 * this.altitude;
    g.setColor(0x102050);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0xffffff);
    for (let star = 1; star < 30; star++) g.fillRect((star * star * 37) % this.getWidth(), star * 7, 1, 1);
    g.fillRoundRect(x - 6, y, 12, 30, 12, 20);
    g.setColor(0xff5040);
    g.fillRect(x - 10, y + 22, 5, 10);
    g.fillRect(x + 5, y + 22, 5, 10);
    g.fillArc(x - 3, y + 8, 6, 6, 0, 360);
    g.setColor(0xffc030);
    if (this.altitude > 0) g.fillArc(x - 3, y + 30, 6, 14, 0, 360);
  }
}

export default class Liftoff extends MIDlet {
  private readonly sky = new Sky();

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.sky);
    this.sky.start();
  }

  pauseApp(): void {
    this.sky.stop();
  }

  destroyApp(): void {
    this.sky.stop();
  }
}
