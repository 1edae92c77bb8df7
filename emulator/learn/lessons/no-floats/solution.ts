import { Canvas, Display, type Graphics, MIDlet, type Task, Thread } from "candybar/midp";

/** The sines of 0°, 10°, 20° and so on to 90°, each times 1024. */
const SINES = [0, 178, 350, 512, 658, 784, 887, 962, 1008, 1024];

/** 1024 times the sine of an angle, which must be 0, 10, 20 or another multiple of 10 degrees. */
function sine(degrees: number): number {
  if (degrees >= 180) return -sine(degrees - 180);
  return SINES[(degrees > 90 ? 180 - degrees : degrees) / 10];
}

class Space extends Canvas {
  private thread: Thread | null = null;
  private angle = 0;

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
      this.angle = (this.angle + 10) % 360;
      this.repaint();
      yield* Thread.sleep(80);
    }
  }

  paint(g: Graphics): void {
    const dx = (60 * sine(this.angle + 90)) >> 10;
    const dy = (60 * sine(this.angle)) >> 10;
    const x = this.getWidth() >> 1;
    const y = this.getHeight() >> 1;
    g.setColor(0x080820);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0x3080e0);
    g.fillArc(x - 20, y - 20, 40, 40, 0, 360);
    g.setColor(0xffe040);
    g.fillArc(x + dx - 6, y + dy - 6, 12, 12, 0, 360);
  }
}

export default class Orbit extends MIDlet {
  private readonly space = new Space();

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.space);
    this.space.start();
  }

  pauseApp(): void {
    this.space.stop();
  }

  destroyApp(): void {
    this.space.stop();
  }
}
