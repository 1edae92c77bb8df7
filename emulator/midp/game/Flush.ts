import { Wait } from "../../kernel/Activity.ts";
import type { Box } from "./Box.ts";
import type { GameCanvasView } from "./GameCanvasView.ts";

/**
 * Waits until the phone could show another frame, then copies the buffer on the caller's own thread. Only the clock
 * holds it up, so it cannot deadlock in a callback.
 */
export class Flush extends Wait {
  readonly reason = "flushGraphics";

  constructor(
    private readonly view: GameCanvasView,
    private readonly region: Box,
  ) {
    super();
  }

  get yields(): boolean {
    return false;
  }

  readyAt(): number {
    return this.view.nextFlushAt;
  }

  resume(): undefined {
    const { view, region } = this;
    const { clock, ui } = view.phone;
    view.nextFlushAt = clock.now + ui.painter.frameMs;
    if (view.isShown) ui.painter.flush(view, view.buffer, region.left, region.top, region.right, region.bottom);
  }
}
