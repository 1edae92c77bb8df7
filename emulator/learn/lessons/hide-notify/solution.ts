import { Canvas, Display, Graphics, Int, MIDlet, Timer, TimerTask } from "candybar/midp";

class Burn extends TimerTask {
  constructor(private readonly candle: Candle) {
    super();
  }

  run(): void {
    if (this.candle.left > 0) this.candle.left--;
    this.candle.repaint();
  }
}

class Candle extends Canvas {
  private timer: Timer | null = null;
  /** Tenths of a second. */
  left = 150;

  start(): void {
    if (this.timer) return;
    this.timer = new Timer();
    this.timer.schedule(new Burn(this), 100, 100);
  }

  stop(): void {
    this.timer?.cancel();
    this.timer = null;
  }

  showNotify(): void {
    this.start();
  }

  hideNotify(): void {
    this.stop();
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

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.candle);
    this.candle.start();
  }

  pauseApp(): void {
    this.candle.stop();
  }

  destroyApp(): void {
    this.candle.stop();
  }
}
