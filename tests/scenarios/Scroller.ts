import { GameCanvas, Image, LayerManager, Sprite, Thread, TiledLayer } from "candybar/midp";

/** A sparse map that scrolls upwards, with a sprite on it that a narrow phone always cuts. */
export class Scroller extends GameCanvas {
  constructor() {
    super(true);
    const ground = new TiledLayer(40, 40, Image.createImage(16, 16), 16, 16);
    ground.fillCells(0, 8, 3, 1, 1);
    const tree = new Sprite(Image.createImage(20, 20));
    tree.setPosition(120, 90);
    this.layers = new LayerManager();
    this.layers.append(tree);
    this.layers.append(ground);
    new Thread(this).start();
  }

  *run() {
    const g = this.getGraphics();
    for (let y = 0; ; y = (y + 1) % 20) {
      while (!this.isShown()) yield* Thread.sleep(50);
      g.setColor(0x80c0ff);
      this.clear(g);
      this.layers.setViewWindow(0, y, this.getWidth(), this.getHeight());
      this.layers.paint(g, 0, 0);
      g.setColor(0);
      this.draw(g);
      yield* this.flushGraphics();
      yield* Thread.sleep(100);
    }
  }

  clear(g) {
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
  }

  draw(_g) {}
}
