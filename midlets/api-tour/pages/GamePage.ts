import {
  GameCanvas,
  Graphics,
  Image,
  Int,
  LayerManager,
  type Runnable,
  Sprite,
  type Task,
  Thread,
  TiledLayer,
} from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import { Page } from "../Page.ts";

const TILE = 8;
const COLUMNS = 64;
const WIDTH = COLUMNS * TILE;
const HEIGHT = 5 * TILE;
const GROUND = 3 * TILE;
const GRASS = 1;
const WAVES = [2, 3];

/** Walk left and right to pick up coins. */
class Meadow extends GameCanvas implements Runnable {
  readonly hero = new Sprite(Image.createImage("/hero.png"), TILE, TILE);
  coins = 0;
  /** The one thread that may run the loop. */
  thread: Thread | null = null;
  private readonly coin = new Sprite(Image.createImage("/coin.png"));
  private readonly land = new TiledLayer(COLUMNS, 2, Image.createImage("/tiles.png"), TILE, TILE);
  private readonly water = this.land.createAnimatedTile(WAVES[0]);
  private readonly layers = new LayerManager();
  private ticks = 0;

  constructor() {
    super(true);
    this.land.fillCells(0, 0, COLUMNS, 1, GRASS);
    this.land.fillCells(0, 1, COLUMNS, 1, this.water);
    this.land.setPosition(0, GROUND);
    // The sprite is mirrored about its reference pixel.
    this.hero.defineReferencePixel(TILE >> 1, 0);
    this.hero.setPosition(2 * TILE, GROUND - TILE);
    this.coin.setPosition(6 * TILE, GROUND - TILE);
    // The first layer is the nearest.
    for (const layer of [this.hero, this.coin, this.land]) this.layers.append(layer);
  }

  *run(): Task {
    const g = this.getGraphics();
    while (this.thread === Thread.currentThread()) {
      this.update(this.getKeyStates());
      this.draw(g);
      yield* this.flushGraphics();
      yield* Thread.sleep(50);
    }
  }

  private update(keys: number): void {
    const { hero, coin } = this;
    const step = (keys & GameCanvas.RIGHT_PRESSED ? 2 : 0) - (keys & GameCanvas.LEFT_PRESSED ? 2 : 0);
    if (step !== 0) {
      hero.setTransform(step < 0 ? Sprite.TRANS_MIRROR : Sprite.TRANS_NONE);
      hero.setPosition(clamp(hero.getX() + step, 0, WIDTH - TILE), hero.getY());
      hero.nextFrame();
    }
    if (hero.collidesWith(coin, true)) {
      this.coins++;
      coin.setPosition((coin.getX() + 5 * TILE) % WIDTH, coin.getY());
    }
    this.land.setAnimatedTile(this.water, WAVES[Int.div(this.ticks++, 6) % WAVES.length]);
  }

  private draw(g: Graphics): void {
    const width = this.getWidth();
    const height = this.getHeight();
    const top = Math.min(height >> 1, height - HEIGHT);
    g.setColor(0xc0e8ff);
    g.fillRect(0, 0, width, height);
    g.setColor(0x2050c0);
    g.fillRect(0, top + HEIGHT, width, height);
    this.layers.setViewWindow(clamp(this.hero.getX() - (width >> 1), 0, WIDTH - width), 0, width, HEIGHT);
    this.layers.paint(g, 0, top);
    g.setColor(0x000000);
    g.drawString(`Coins: ${this.coins}`, 2, 2, Graphics.TOP | Graphics.LEFT);
  }
}

export class GamePage extends Page {
  readonly screen = new Meadow();

  start(): void {
    this.screen.thread = new Thread(this.screen);
    this.screen.thread.start();
  }

  stop(): void {
    this.screen.thread = null;
  }
}
