import { Canvas, Display, Graphics, Int, MIDlet, type Task, Thread } from "candybar/midp";

class Candle extends Canvas {
  private isPaused = false;
  /** Tenths of a second. */
  private left = 150;

  hideNotify(): void {
    this.isPaused = true;
  }

  showNotify(): void {
    this.isPaused = false;
  }

  *run(): Task {
    while (true) {
      yield* Thread.sleep(100);
      if (this.isPaused) continue;
      if (this.left > 0) this.left--;
      this.repaint();
    }
  }

  paint(g: Graphics): void {
    const x = this.getWidth() >> 1;
    const wax = Int.div(this.left * this.getHeight(), 300);
    const top = this.getHeight() - 10 - wax;
    g.setColor(0x201838);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0xfff0d8);
    g.fillRect(x - 10, top, 20, wax);
    g.drawString(`${Int.div(this.left + 9, 10)} seconds left`, x, 6, Graphics.TOP | Graphics.HCENTER);
    g.setColor(0xffa020);
    g.fillRoundRect(x - 30, top + wax, 60, 6, 6, 6);
    if (this.left > 0) g.fillArc(x - 5, top - 20 + (this.left % 3), 10, 17, 0, 360);
  }
}

export default class Birthday extends MIDlet {
  private readonly candle = new Candle();
  private readonly thread = new Thread(this.candle);

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.candle);
    if (!this.thread.isAlive()) this.thread.start();
  }

  pauseApp(): void {}

  destroyApp(): void {}
}
