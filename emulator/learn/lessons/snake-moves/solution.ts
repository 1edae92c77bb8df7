import { Canvas, Display, type Graphics, Int, MIDlet, Random, type Task, Thread } from "candybar/midp";

// The checks read the board by this size and these colours.
const CELL = 8;
const [HEAD, BODY, APPLE] = [0xffe040, 0x40c040, 0xff4040];

type Cell = { x: number; y: number };
const same = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;
const newSnake = () => [5, 4, 3].map((x) => ({ x, y: 5 }));

class Garden extends Canvas {
  columns = Int.div(this.getWidth(), CELL);
  rows = Int.div(this.getHeight(), CELL);
  random = new Random();
  thread: Thread | null = null;
  /** Head first. */
  snake = newSnake();
  heading = { x: 1, y: 0 };
  apple = this.freeCell();

  step(): void {
    const head = this.ahead(this.heading);
    this.snake.unshift(head);
    this.snake.pop();
  }

  /** The cell next to the head. Past an edge, it is on the other side. */
  ahead(heading: Cell): Cell {
    const { x, y } = this.snake[0];
    return { x: (x + heading.x + this.columns) % this.columns, y: (y + heading.y + this.rows) % this.rows };
  }

  freeCell(): Cell {
    const cell = { x: (this.random.nextInt() >>> 1) % this.columns, y: (this.random.nextInt() >>> 1) % this.rows };
    return this.snake.some((part) => same(part, cell)) ? this.freeCell() : cell;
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
    while (this.thread === Thread.currentThread()) {
      this.repaint();
      yield* Thread.sleep(200);
      if (this.isShown()) this.step();
    }
  }

  paint(g: Graphics): void {
    const draw = ({ x, y }: Cell, color: number) => {
      g.setColor(color);
      g.fillRoundRect(x * CELL, y * CELL, CELL - 1, CELL - 1, 4, 4);
    };
    g.setColor(0x102818);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    draw(this.apple, APPLE);
    for (const part of this.snake) draw(part, BODY);
    draw(this.snake[0], HEAD);
  }
}

export default class Snake extends MIDlet {
  private readonly garden = new Garden();

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.garden);
    this.garden.start();
  }

  pauseApp(): void {
    this.garden.stop();
  }

  destroyApp(): void {
    this.garden.stop();
  }
}
