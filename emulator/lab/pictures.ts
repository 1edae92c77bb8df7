import type { Area } from "../api/midp/device/Device.ts";
import { PAINTER } from "../api/midp/lcdui/system/Painter.ts";
import { LIFECYCLE } from "../api/midp/midlet/Lifecycle.ts";
import type { Handset } from "../handset/Handset.ts";
import { asSeenOn, crop } from "../handset/screen.ts";
import { OPAQUE } from "../raster/alpha.ts";
import type { Surface } from "../raster/Surface.ts";

const MARK = OPAQUE | 0xff2060;
const LEAST_MARK = 3;
const HATCH_STEP = 6;

export const colorAt = ({ pixels }: Surface, at: number) => pixels[at] & 0xffffff;

/** A copy of the MIDlet's last frame. */
export function frameOf({ phone, canvas }: Handset): Surface {
  return crop(PAINTER.of(phone).front, { ...canvas, x: 0, y: 0 });
}

/** Whether the MIDlet's last frame is all of one colour on this LCD. */
export function isBlank(handset: Handset): boolean {
  const frame = asSeenOn(handset.profile.screen, frameOf(handset));
  return frame.pixels.every((_, at) => colorAt(frame, at) === colorAt(frame, 0));
}

/** A screen of one colour would show nothing. */
export const pictureOf = (handset: Handset) => (isBlank(handset) ? undefined : new Picture(handset).surface);

/** The LCD with the MIDlet's last frame on it, even where a call or a notice of the phone's now hides that. */
export class Picture {
  readonly surface: Surface;
  private readonly canvas: Area;

  constructor(private readonly handset: Handset) {
    const frame = asSeenOn(handset.profile.screen, frameOf(handset));
    const lifecycle = LIFECYCLE.of(handset.phone);
    this.surface = handset.lcd();
    this.canvas = handset.canvas;
    if (lifecycle.inCall || lifecycle.isParked) this.paint((x, y) => OPAQUE | frame.pixels[y * frame.width + x]);
  }

  /** Outlines what is left in sight of a box on the Canvas, or else marks the edge that it lies beyond. */
  outline(box: Area): this {
    const span = (start: number, length: number, end: number) => [
      Math.min(Math.max(start - 1, 0), end - LEAST_MARK),
      Math.max(Math.min(start + length, end - 1), LEAST_MARK - 1),
    ];
    const [left, right] = span(box.x, box.width, this.canvas.width);
    const [top, bottom] = span(box.y, box.height, this.canvas.height);
    return this.paint((x, y) => {
      const inset = Math.min(x - left, right - x, y - top, bottom - y);
      return inset === 0 ? MARK : undefined;
    });
  }

  hatchUnpainted(): this {
    const { pixels, width } = PAINTER.of(this.handset.phone).back;
    return this.paint((x, y) => ((x + y) % HATCH_STEP === 0 && pixels[y * width + x] >= 0 ? MARK : undefined));
  }

  private paint(colorOf: (x: number, y: number) => number | undefined): this {
    const { canvas, surface } = this;
    for (let y = 0; y < canvas.height; y++) {
      for (let x = 0; x < canvas.width; x++) {
        const color = colorOf(x, y);
        if (color !== undefined) surface.pixels[(canvas.y + y) * surface.width + canvas.x + x] = color;
      }
    }
    return this;
  }
}
