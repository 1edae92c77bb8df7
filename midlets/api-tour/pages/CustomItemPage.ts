import {
  Canvas,
  CustomItem,
  Display,
  Font,
  Form,
  type Graphics,
  Int,
  type ItemStateListener,
  StringItem,
} from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import { Page } from "../Page.ts";

const DOTS = 5;

/** A row of dots, filled by left and right or by a tap. */
class Rating extends CustomItem {
  value = 3;
  private readonly cell = Font.getDefaultFont().getHeight() + 4;

  constructor(private readonly display: Display) {
    super("Rating");
  }

  getMinContentWidth(): number {
    return DOTS * this.cell;
  }

  getMinContentHeight(): number {
    return this.cell;
  }

  getPrefContentWidth(): number {
    return this.getMinContentWidth();
  }

  getPrefContentHeight(): number {
    return this.getMinContentHeight();
  }

  paint(g: Graphics, width: number, height: number): void {
    const size = this.cell - 5;
    g.setColor(this.display.getColor(Display.COLOR_BACKGROUND));
    g.fillRect(0, 0, width, height);
    g.setColor(this.display.getColor(Display.COLOR_FOREGROUND));
    for (let dot = 0; dot < DOTS; dot++) {
      if (dot < this.value) g.fillArc(dot * this.cell + 2, 2, size, size, 0, 360);
      g.drawArc(dot * this.cell + 2, 2, size, size, 0, 360);
    }
  }

  /** Returning true keeps the focus here. */
  traverse(direction: number): boolean {
    if (direction === Canvas.LEFT) this.rate(this.value - 1);
    else if (direction === Canvas.RIGHT) this.rate(this.value + 1);
    return direction !== Canvas.UP && direction !== Canvas.DOWN;
  }

  pointerPressed(x: number): void {
    this.rate(Int.div(x, this.cell) + 1);
  }

  private rate(value: number): void {
    this.value = clamp(value, 0, DOTS);
    this.repaint();
    this.notifyStateChanged();
  }
}

export class CustomItemPage extends Page implements ItemStateListener {
  private readonly rating = new Rating(this.display);
  private readonly score = new StringItem("Score", "Press left or right");
  readonly screen = new Form("CustomItem", [this.rating, this.score]);

  start(): void {
    this.screen.setItemStateListener(this);
  }

  itemStateChanged(): void {
    this.score.setText(`${this.rating.value} of ${DOTS}`);
  }
}
