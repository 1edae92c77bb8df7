import type { DrawingEvent } from "../../../kernel/TraceEvent.ts";
import type { Surface } from "../../../raster/Surface.ts";

// Whatever is drawn is opaque, so a pixel with no alpha is one that nothing has drawn.

export function markUnpainted({ pixels }: Surface): void {
  for (let at = 0; at < pixels.length; at++) pixels[at] &= 0xffffff;
}

/** How much of the top-left `width` × `height` of a frame nothing has drawn. */
export function measureCoverage(frame: Surface, width: number, height: number): DrawingEvent & { type: "coverage" } {
  let unpainted = 0;
  for (let y = 0; y < height; y++) {
    const end = y * frame.width + width;
    for (let at = end - width; at < end; at++) if (frame.pixels[at] >= 0) unpainted++;
  }
  return { type: "coverage", width, height, unpainted };
}
