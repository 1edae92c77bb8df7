import { Wait } from "../../../kernel/Activity.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { PAINTER } from "../lcdui/system/Painter.ts";
import type { Box } from "./Box.ts";
import type { GameCanvasView } from "./GameCanvasView.ts";

/**
 * Waits until the phone could show another frame, then copies the buffer on the caller's own thread. Only the clock
 * holds it up, so it cannot deadlock in a callback. On a hidden canvas it only gives the other threads a turn.
 */
export class Flush extends Wait {
  constructor(
    private readonly view: GameCanvasView,
    private readonly region: Box,
  ) {
    super();
  }

  get reason(): string {
    return "flushGraphics";
  }

  get yields(): boolean {
    return this.costInstead !== null;
  }

  readyAt(): number {
    return this.costInstead === null ? this.view.nextFlushAt : 0;
  }

  resume(): undefined {
    const { view, region } = this;
    const { clock } = view.phone;
    const cost = this.costInstead;
    if (cost === null) view.nextFlushAt = clock.now + PAINTER.of(view.phone).frameMs;
    else clock.spend(cost / 1000);
    if (view.isShown)
      PAINTER.of(view.phone).flush(view, view.buffer, region.left, region.top, region.right, region.bottom);
  }

  /** The nanoseconds that it takes, if it does not wait for a frame. */
  private get costInstead(): number | null {
    return this.view.isShown ? null : this.view.phone.device.pace.costs.hiddenFlush;
  }
}

saveAs("Flush", Flush, {
  version: 1,
  fields: { view: "GameCanvasView", region: { left: "whole", top: "whole", right: "whole", bottom: "whole" } },
});
