import { Wait } from "../../kernel/Activity.ts";
import type { Box } from "./Box.ts";
import type { GameCanvasView } from "./GameCanvasView.ts";

/** What a flush takes on a hidden canvas, so that a loop of them lets the clock move. */
const HIDDEN_MICROS = 100;

/**
 * Waits until the phone could show another frame, then copies the buffer on the caller's own thread. Only the clock
 * holds it up, so it cannot deadlock in a callback. On a hidden canvas it only gives the other threads a turn.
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
    return !this.view.isShown;
  }

  readyAt(): number {
    return this.view.isShown ? this.view.nextFlushAt : 0;
  }

  resume(): undefined {
    const { view, region } = this;
    const { clock, ui } = view.phone;
    if (view.isShown) {
      view.nextFlushAt = clock.now + ui.painter.frameMs;
      ui.painter.flush(view, view.buffer, region.left, region.top, region.right, region.bottom);
    } else clock.spend(HIDDEN_MICROS);
  }
}
