import { Canvas, Graphics } from "candybar/midp";
import { Page } from "../Page.ts";

/** Key codes differ from phone to phone, and game actions do not. */
class InputCanvas extends Canvas {
  lines = ["Press a key", this.hasPointerEvents() ? "or touch the screen" : ""];

  paint(g: Graphics): void {
    g.setColor(0xffffff);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    g.setColor(0x000000);
    const lineHeight = g.getFont().getHeight();
    const top = (this.getHeight() - this.lines.length * lineHeight) >> 1;
    for (const [row, line] of this.lines.entries()) {
      g.drawString(line, this.getWidth() >> 1, top + row * lineHeight, Graphics.TOP | Graphics.HCENTER);
    }
  }

  keyPressed(keyCode: number): void {
    this.showKey("keyPressed", keyCode);
  }

  keyRepeated(keyCode: number): void {
    this.showKey("keyRepeated", keyCode);
  }

  keyReleased(keyCode: number): void {
    this.showKey("keyReleased", keyCode);
  }

  pointerPressed(x: number, y: number): void {
    this.show("pointerPressed", `${x}, ${y}`);
  }

  pointerDragged(x: number, y: number): void {
    this.show("pointerDragged", `${x}, ${y}`);
  }

  pointerReleased(x: number, y: number): void {
    this.show("pointerReleased", `${x}, ${y}`);
  }

  private showKey(event: string, keyCode: number): void {
    this.show(event, this.getKeyName(keyCode), `code ${keyCode}`, `action ${this.getGameAction(keyCode)}`);
  }

  private show(...lines: string[]): void {
    this.lines = lines;
    this.repaint();
  }
}

export class InputPage extends Page {
  readonly screen = new InputCanvas();
}
