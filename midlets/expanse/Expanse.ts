import { Display, MIDlet } from "candybar/midp";
import { ExpanseCanvas } from "./ExpanseCanvas.ts";

export default class Expanse extends MIDlet {
  canvas: ExpanseCanvas | null = null;

  startApp(): void {
    this.canvas ??= new ExpanseCanvas(this);
    Display.getDisplay(this).setCurrent(this.canvas);
  }

  pauseApp(): void {
    this.canvas?.interrupt();
  }

  destroyApp(_unconditional: boolean): void {
    this.canvas?.stop();
  }
}
