import { Display, MIDlet } from "candybar/midp";
import { SokobanCanvas } from "./SokobanCanvas.ts";

export default class Sokoban extends MIDlet {
  canvas: SokobanCanvas | null = null;

  startApp(): void {
    // After a pause the Display still holds the screen that was showing, which may be a half-filled TextBox.
    if (this.canvas) return;
    this.canvas = new SokobanCanvas(this);
    Display.getDisplay(this).setCurrent(this.canvas);
  }

  pauseApp(): void {
    this.canvas?.interrupt();
  }

  destroyApp(_unconditional: boolean): void {
    this.canvas?.interrupt();
    this.canvas?.stop();
  }
}
