import type { DrawingEvent } from "../../../../kernel/TraceEvent.ts";
import type { Surface } from "../../../../raster/Surface.ts";

/** Finds the pixels that nothing has drawn. Whatever is drawn is opaque, so it marks them by taking their alpha away. */
export class Coverage {
  /** The rows at the top that are known to be drawn in full. */
  private paintedRows = 0;

  constructor(private readonly frame: Surface) {}

  reset(): void {
    const { pixels } = this.frame;
    for (let at = 0; at < pixels.length; at++) pixels[at] &= 0xffffff;
    this.paintedRows = 0;
  }

  measure(width: number, height: number): DrawingEvent {
    const { pixels, width: stride } = this.frame;
    let unpainted = 0;
    for (let y = this.paintedRows; y < height; y++) {
      for (let at = y * stride; at < y * stride + width; at++) if (pixels[at] >= 0) unpainted++;
      if (unpainted === 0) this.paintedRows = y + 1;
    }
    return { type: "coverage", width, height, unpainted };
  }
}
