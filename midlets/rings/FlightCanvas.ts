import { Graphics3D } from "candybar/m3g";
import { Canvas, Graphics, System, type Task, Thread } from "candybar/midp";
import { Flight } from "./Flight.ts";

const FRAME_MS = 40;

export class FlightCanvas extends Canvas {
  readonly flight = new Flight();
  private thread: Thread | null = null;
  private readonly held = new Set<number>();

  constructor() {
    super();
    this.setFullScreenMode(true);
  }

  showNotify(): void {
    this.thread = new Thread(this);
    this.thread.start();
  }

  hideNotify(): void {
    this.thread = null;
    this.held.clear();
  }

  *run(): Task {
    while (this.thread === Thread.currentThread()) {
      const due = System.currentTimeMillis() + FRAME_MS;
      this.flight.step(FRAME_MS, this.pull(Canvas.LEFT, Canvas.RIGHT), this.pull(Canvas.DOWN, Canvas.UP));
      this.repaint();
      yield* this.serviceRepaints();
      yield* Thread.sleep(Math.max(1, due - System.currentTimeMillis()));
    }
  }

  keyPressed(keyCode: number): void {
    this.held.add(this.getGameAction(keyCode));
  }

  keyReleased(keyCode: number): void {
    this.held.delete(this.getGameAction(keyCode));
  }

  paint(g: Graphics): void {
    const g3d = Graphics3D.getInstance();
    this.flight.camera.setPerspective(60, this.getWidth() / this.getHeight(), 1, 130);
    g3d.bindTarget(g);
    try {
      g3d.setViewport(0, 0, this.getWidth(), this.getHeight());
      g3d.render(this.flight.world);
    } finally {
      g3d.releaseTarget();
    }
    g.setColor(0xffffff);
    g.drawString(`Rings ${this.flight.streak}`, 4, 3, Graphics.LEFT | Graphics.TOP);
    g.drawString(`Best ${this.flight.best}`, this.getWidth() - 4, 3, Graphics.RIGHT | Graphics.TOP);
  }

  private pull(less: number, more: number): number {
    return Number(this.held.has(more)) - Number(this.held.has(less));
  }
}
