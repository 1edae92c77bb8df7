import { Canvas, Display, Graphics, Image, Int, MIDlet, Random, type Task, Thread } from "candybar/midp";
import { loadBest, saveBest } from "./best.ts";

const FRAME_MS = 40;

/** Catch the falling stars. Every size comes from the screen, so it fits any handset. */
class Game extends Canvas {
  score = 0;
  best = loadBest();
  basketX = Int.div(this.getWidth(), 2);
  starX = this.basketX;
  starY = 0;
  private direction = 0;
  private thread: Thread | null = null;
  private readonly random = new Random();
  private readonly star = Image.createImage("/star.png");

  // Every phone calls showNotify and hideNotify around a call, but some never call pauseApp.
  showNotify(): void {
    this.thread = new Thread(this);
    this.thread.start();
  }

  hideNotify(): void {
    this.thread = null;
    this.direction = 0;
  }

  // A method that blocks is a generator, with yield* before each blocking call.
  *run(): Task {
    while (this.thread === Thread.currentThread()) {
      this.move();
      this.repaint();
      yield* Thread.sleep(FRAME_MS);
    }
  }

  keyPressed(keyCode: number): void {
    this.direction = this.directionOf(keyCode) || this.direction;
  }

  keyReleased(keyCode: number): void {
    if (this.directionOf(keyCode) === this.direction) this.direction = 0;
  }

  paint(g: Graphics): void {
    const width = this.getWidth();
    const height = this.getHeight();
    const reach = this.reach();
    g.setColor(0x101840);
    g.fillRect(0, 0, width, height);
    g.drawImage(this.star, this.starX, this.starY, Graphics.HCENTER | Graphics.TOP);
    g.setColor(0xffffff);
    g.fillRoundRect(this.basketX - reach, height - 6, 2 * reach, 5, 4, 4);
    g.drawString(`${this.score}`, 2, 2, Graphics.LEFT | Graphics.TOP);
    g.drawString(`Best ${this.best}`, width - 2, 2, Graphics.RIGHT | Graphics.TOP);
  }

  private move(): void {
    const width = this.getWidth();
    const height = this.getHeight();
    const reach = this.reach();
    this.basketX = Math.max(reach, Math.min(width - reach, this.basketX + this.direction * Int.div(width, 30)));
    this.starY += 1 + Int.div(height * (4 + this.score), 400);
    if (this.starY + this.star.getHeight() < height - 6) return;

    const isCaught = Int.abs(this.starX - this.basketX) <= reach + Int.div(this.star.getWidth(), 2);
    this.score = isCaught ? this.score + 1 : 0;
    if (this.score > this.best) {
      this.best = this.score;
      saveBest(this.best); // Now, because a flat battery gives no warning.
    }
    this.starX = reach + ((this.random.nextInt() >>> 1) % (width - 2 * reach));
    this.starY = 0;
  }

  /** Half the width of the basket. */
  private reach(): number {
    return Int.div(this.getWidth(), 10);
  }

  // Key codes differ from phone to phone, and game actions do not.
  private directionOf(keyCode: number): number {
    const action = this.getGameAction(keyCode);
    if (action === Canvas.LEFT) return -1;
    return action === Canvas.RIGHT ? 1 : 0;
  }
}

/** The phone calls these three methods. */
export default class Main extends MIDlet {
  readonly game = new Game();

  // Runs at launch, and on many phones again after every call, so it only shows what already exists.
  startApp(): void {
    Display.getDisplay(this).setCurrent(this.game);
  }

  pauseApp(): void {}

  destroyApp(): void {}
}
