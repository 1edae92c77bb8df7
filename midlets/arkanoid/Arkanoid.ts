import { Display, MIDlet } from "candybar/midp";
import type { Portability } from "../common/Portability.ts";
import { ArkanoidCanvas } from "./ArkanoidCanvas.ts";
import { Data } from "./rules/Data.ts";

export default class Arkanoid extends MIDlet {
  canvas: ArkanoidCanvas | null = null;

  startApp(): void {
    // startApp runs again after every pause, and a second canvas would start a second game.
    this.canvas ??= new ArkanoidCanvas(this, this.readPortability());
    Display.getDisplay(this).setCurrent(this.canvas);
  }

  pauseApp(): void {
    this.canvas?.interrupt();
  }

  destroyApp(_unconditional: boolean): void {
    this.canvas?.stop();
  }

  /** The phone does not call destroyApp for a MIDlet that ends by its own choice. */
  exit(): void {
    this.destroyApp(true);
    this.notifyDestroyed();
  }

  /** arkanoid-2006.jad puts the article's three porting faults back, an attribute for each. */
  private readPortability(): Portability {
    const has = (fault: string) => this.getAppProperty(fault) === "true";
    return {
      fixedSize: has("Arkanoid-Fixed-Layout") ? { width: Data.SCREEN_WIDTH, height: Data.SCREEN_HEIGHT } : null,
      fixedSoftKeys: has("Arkanoid-Fixed-Soft-Keys") ? { left: -6, right: -7 } : null,
      pausesWhenHidden: !has("Arkanoid-No-Pause"),
    };
  }
}
