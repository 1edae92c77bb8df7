import { Activity, type Failure } from "../../../../kernel/Activity.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import type { Kernel } from "../../../../kernel/Kernel.ts";
import type { ItemOwner, ItemView } from "./ItemView.ts";
import type { Viewport } from "./Viewport.ts";

/** What a refresh needs of a `ScreenView`. */
interface RefreshedScreen extends ItemOwner {
  readonly viewport: Viewport;
  readonly items: readonly ItemView[];
  readonly calls: Activity[];
  readonly isShown: boolean;
  needsMeasuring: boolean;
  draw(): void;
}

const STEPS = ["measure", "settle", "draw"] as const;

/**
 * Brings a screen up to date after input or for a frame, making the callbacks that each step leads to before the next.
 * Each step is taken once, so a callback that changes the screen again waits for the next frame, and cannot loop.
 */
export class Refresh extends Activity {
  private stepsTaken = 0;

  constructor(
    private readonly screen: RefreshedScreen,
    private readonly isFrame = false,
  ) {
    super();
  }

  resume(_kernel: Kernel, failure?: Failure): Activity | undefined {
    if (failure) throw failure.error;
    const { screen } = this;
    while (screen.calls.length === 0 && screen.isShown && this.stepsTaken < STEPS.length) {
      const step = STEPS[this.stepsTaken++];
      if (step === "settle") screen.viewport.settle();
      else if (step === "draw" && this.isFrame) screen.draw();
      else if (step === "measure" && screen.needsMeasuring) {
        screen.needsMeasuring = false;
        for (const view of screen.items) screen.call(view.measureCall());
      }
    }
    return screen.calls.shift();
  }
}

saveAs("Refresh", Refresh, { version: 1, fields: { screen: "ScreenView", isFrame: "boolean", stepsTaken: "0..3" } });
