import { Canvas, Display, Graphics, MIDlet } from "candybar/midp";

class Leaf extends Canvas {
  private x = this.getWidth() >> 1;
  private y = this.getHeight() >> 1;
  private caption = "Press an arrow";

  keyPressed(keyCode: number): void {
    const action = this.getGameAction(keyCode);
    if (action === Canvas.UP) this.y -= 10;
    if (action === Canvas.DOWN) this.y += 10;
    if (action === Canvas.LEFT) this.x -= 10;
    if (action === Canvas.RIGHT) this.x += 10;
    this.caption = `Key code ${keyCode}`;
    this.repaint();
  }

  paint(g: Graphics): void {
    const { x, y } = this;
    g.setColor(0x90d070);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0xe02020);
    g.fillArc(x - 10, y - 10, 21, 21, 0, 360);
    g.setColor(0x000000);
    g.fillArc(x - 5, y - 15, 11, 9, 0, 360);
    g.drawLine(x, y - 10, x, y + 10);
    g.fillRect(x - 6, y - 1, 3, 3);
    g.fillRect(x + 4, y - 1, 3, 3);
    g.drawString(this.caption, 4, 4, Graphics.TOP | Graphics.LEFT);
  }
}

export default class Ladybird extends MIDlet {
  private readonly leaf = new Leaf();

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.leaf);
  }

  pauseApp(): void {}

  destroyApp(): void {}
}
