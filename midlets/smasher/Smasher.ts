import { Display, MIDlet } from "candybar/midp";
import { SmasherCanvas } from "./SmasherCanvas.ts";

export default class Smasher extends MIDlet {
  canvas: SmasherCanvas | null = null;

  startApp(): void {
    this.canvas ??= new SmasherCanvas(this);
    Display.getDisplay(this).setCurrent(this.canvas);
  }

  pauseApp(): void {
    this.canvas?.stagehand.interrupt();
  }

  destroyApp(_unconditional: boolean): void {
    this.canvas?.stop();
  }
}
