import { Canvas, Display, type Graphics, MIDlet, type Task, Thread } from "candybar/midp";

class Court extends Canvas {
  thread: Thread | null = null;
  private readonly ball = { x: 10, y: 40, dx: 3, dy: 2 };

  start(): void {
    this.thread = new Thread(this);
    this.thread.start();
  }

  *run(): Task {
    const { ball } = this;
    while (true) {
      ball.x += ball.dx;
      ball.y += ball.dy;
      if (ball.x <= 0 || ball.x >= this.getWidth() - 16) ball.dx = -ball.dx;
      if (ball.y <= 0 || ball.y >= this.getHeight() - 16) ball.dy = -ball.dy;
      this.repaint();
      yield* Thread.sleep(50);
    }
  }

  paint(g: Graphics): void {
    g.setColor(0x206848);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0xffffff);
    g.drawRect(8, 8, this.getWidth() - 17, this.getHeight() - 17);
    g.drawLine(8, this.getHeight() >> 1, this.getWidth() - 9, this.getHeight() >> 1);
    g.setColor(0xffe040);
    g.fillArc(this.ball.x, this.ball.y, 16, 16, 0, 360);
  }
}

export default class Bounce extends MIDlet {
  private readonly court = new Court();

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.court);
    this.court.start();
  }

  pauseApp(): void {}

  destroyApp(): void {}
}
