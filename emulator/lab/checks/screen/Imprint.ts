import type { Area } from "../../../api/midp/device/Device.ts";
import { crop } from "../../../handset/screen.ts";
import type { DrawingEvent } from "../../../kernel/TraceEvent.ts";
import type { Surface } from "../../../raster/Surface.ts";
import { colorAt } from "../../pictures.ts";

/** The pixels that a text or an image left, by which to tell whether the game went on to paint over it. */
export class Imprint {
  private readonly box: Area;
  private readonly ink: Surface;

  constructor(draw: Extract<DrawingEvent, { type: "draw" }>) {
    this.box = draw;
    this.ink = crop(draw.surface, draw);
  }

  /** It goes by the places where the colour changes, since what covers a text often has its background's colour. */
  showsIn(frame: Surface): boolean {
    const { box, ink } = this;
    const edges = { all: 0, kept: 0 };
    let kept = 0;
    for (let y = 0; y < box.height; y++) {
      let wasKept = false;
      for (let x = 0; x < box.width; x++) {
        const at = y * box.width + x;
        const isKept = colorAt(ink, at) === colorAt(frame, (box.y + y) * frame.width + box.x + x);
        if (isKept) kept++;
        if (x > 0 && colorAt(ink, at) !== colorAt(ink, at - 1)) {
          edges.all++;
          if (isKept && wasKept) edges.kept++;
        }
        wasKept = isKept;
      }
    }
    return edges.all > 0 ? edges.kept >= edges.all / 2 : kept >= ink.pixels.length / 2;
  }
}
