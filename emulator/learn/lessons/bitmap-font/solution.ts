import { Canvas, Display, Graphics, Image, MIDlet } from "candybar/midp";

/** The size of one digit in the strip, which reads 0123456789. */
const [WIDTH, HEIGHT] = [12, 18];
const TOP_LEFT = Graphics.TOP | Graphics.LEFT;

class Scoreboard extends Canvas {
  private strip: Image | null = null;
  private score = 2006;

  load(): void {
    this.strip = Image.createImage("/digits.png");
  }

  release(): void {
    this.strip = null;
  }

  keyPressed(): void {
    this.score += 1379;
    this.repaint();
  }

  paint(g: Graphics): void {
    g.setColor(0x402070);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    const digits = [...String(this.score)].map(Number);
    const left = (this.getWidth() - digits.length * WIDTH) >> 1;
    for (let place = 0; place < digits.length; place++) {
      this.drawDigit(g, digits[place], left + place * WIDTH, 40);
    }
    g.setColor(0x60ffc0);
    g.drawString("Press any key", this.getWidth() >> 1, 50 + HEIGHT, Graphics.TOP | Graphics.HCENTER);
  }

  private drawDigit(g: Graphics, digit: number, x: number, y: number): void {
    if (!this.strip) return;
    g.setClip(x, y, WIDTH, HEIGHT);
    g.drawImage(this.strip, x - digit * WIDTH, y, TOP_LEFT);
    g.setClip(0, 0, this.getWidth(), this.getHeight());
  }
}

export default class Arcade extends MIDlet {
  private readonly board = new Scoreboard();

  startApp(): void {
    this.board.load();
    Display.getDisplay(this).setCurrent(this.board);
  }

  pauseApp(): void {
    this.board.release();
  }

  destroyApp(): void {
    this.board.release();
  }
}
