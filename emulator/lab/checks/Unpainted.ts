import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Bench, Check } from "../Bench.ts";
import { Picture } from "../pictures.ts";
import type { Run } from "../Run.ts";

/** A game may leave the screen alone for a moment while it loads. */
const GRACE_MS = 1000;
const PAINT = "paint(Ljavax/microedition/lcdui/Graphics;)V";

/** Finds a Canvas with pixels that it has not drawn since it was shown. */
export class Unpainted implements Check {
  private readonly gaps = new Map<Run, { since: number; share: number; size: string }>();

  constructor(private readonly bench: Bench) {}

  read(run: Run, event: TraceEvent): void {
    if (event.type !== "coverage") return;
    const { width, height, unpainted, time } = event;
    const since = this.gaps.get(run)?.since ?? time;
    if (unpainted === 0) this.gaps.delete(run);
    else this.gaps.set(run, { since, share: unpainted / (width * height), size: `${width}×${height}` });
  }

  review(isFinal: boolean): void {
    const { time } = this.bench;
    for (const [run, { since, share, size }] of this.gaps) {
      if (!isFinal && time < since + GRACE_MS) continue;
      const percent = share < 0.01 ? "Under 1" : Math.round(100 * share);
      const message = `${percent}% of the ${size} Canvas is never drawn.`;
      const picture = () => new Picture(run.handset).hatchUnpainted().surface;
      this.bench.report(run, { code: "unpainted", message, time, picture, source: run.sourceOfScreen(PAINT) });
    }
  }
}
