import { Display, MIDlet } from "candybar/midp";
import { CaterpillarCanvas } from "./CaterpillarCanvas.ts";

export default class Caterpillar extends MIDlet {
  canvas: CaterpillarCanvas | null = null;

  startApp(): void {
    this.canvas ??= new CaterpillarCanvas(this);
    Display.getDisplay(this).setCurrent(this.canvas);
  }

  pauseApp(): void {
    this.canvas?.interrupt();
  }

  destroyApp(_unconditional: boolean): void {
    this.canvas?.stop();
  }
}
