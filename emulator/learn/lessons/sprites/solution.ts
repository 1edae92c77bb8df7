import { Display, GameCanvas, Image, MIDlet, Sprite, type Task, Thread } from "candybar/midp";

class Meadow extends GameCanvas {
  private readonly bee = new Sprite(Image.createImage("/bee.png"), 16, 12);
  private readonly flower = new Sprite(Image.createImage("/flower.png"));
  private thread: Thread | null = null;

  constructor() {
    super(true);
    this.bee.setPosition(40, 80);
    this.flower.setPosition(120, 80);
  }

  private step(): void {
    this.bee.nextFrame();
    const keys = this.getKeyStates();
    if ((keys & GameCanvas.UP_PRESSED) !== 0) this.bee.move(0, -2);
    if ((keys & GameCanvas.DOWN_PRESSED) !== 0) this.bee.move(0, 2);
    if ((keys & GameCanvas.LEFT_PRESSED) !== 0) this.bee.move(-2, 0);
    if ((keys & GameCanvas.RIGHT_PRESSED) !== 0) this.bee.move(2, 0);
    if (this.bee.collidesWith(this.flower, true)) this.flower.setVisible(false);
  }

  start(): void {
    this.thread = new Thread(this);
    this.thread.start();
  }

  /** The loop sees this on its next turn, and ends. */
  stop(): void {
    this.thread = null;
  }

  *run(): Task {
    const g = this.getGraphics();
    while (this.thread === Thread.currentThread()) {
      this.step();
      g.setColor(0x308048);
      g.fillRect(0, 0, this.getWidth(), this.getHeight());
      this.bee.paint(g);
      this.flower.paint(g);
      yield* this.flushGraphics();
      yield* Thread.sleep(40);
    }
  }
}

export default class Pollen extends MIDlet {
  private meadow: Meadow | null = null;

  startApp(): void {
    this.meadow ??= new Meadow();
    Display.getDisplay(this).setCurrent(this.meadow);
    this.meadow.start();
  }

  pauseApp(): void {
    this.meadow?.stop();
  }

  destroyApp(): void {
    this.meadow?.stop();
  }
}
