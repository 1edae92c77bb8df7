import { oneOf, saveAs } from "../../../../kernel/forms.ts";
import type { Phone } from "../../Phone.ts";
import type { Graphics } from "../Graphics.ts";
import { ItemView } from "./ItemView.ts";

/** How one type of alert looks and sounds. */
export interface Signal {
  readonly sign: keyof typeof SIGNS;
  readonly color: number;
  readonly note: number;
  readonly duration: number;
}

/** By the name of each `AlertType`. */
export const SIGNALS = {
  INFO: { sign: "i", color: 0x2f74d0, note: 81, duration: 100 },
  WARNING: { sign: "!", color: 0xe08a00, note: 72, duration: 250 },
  ERROR: { sign: "×", color: 0xd03030, note: 60, duration: 400 },
  ALARM: { sign: "!", color: 0xd03030, note: 93, duration: 600 },
  CONFIRMATION: { sign: "✓", color: 0x2e9e48, note: 88, duration: 120 },
} satisfies Record<string, Signal>;

/** Each sign's strokes, as x and y of both ends, on a grid of 16 that the disc fills. */
const SIGNS = {
  i: [8, 4, 8, 4, 8, 7.5, 8, 12],
  "!": [8, 4, 8, 8.5, 8, 12, 8, 12],
  "×": [5, 5, 11, 11, 11, 5, 5, 11],
  "✓": [4.5, 8.5, 7, 11, 7, 11, 11.5, 5.5],
};

export function sound(phone: Phone, { note, duration }: Signal): void {
  phone.trace.record({ type: "tone", note, duration, volume: 70 });
}

/** The disc that an alert with no image shows for its type. */
export class SignView extends ItemView {
  constructor(public signal: Signal) {
    super(null);
  }

  contentWidth(): number {
    return this.contentHeight();
  }

  contentHeight(): number {
    return 2 * this.look.font.getHeight();
  }

  paint(g: Graphics, _width: number, size: number): void {
    const strokes = SIGNS[this.signal.sign];
    const nib = 2 * Math.max(1, Math.round(size / 16));
    g.setColor(this.signal.color);
    g.fillArc(0, 0, size, size, 0, 360);
    g.setColor(0xffffff);
    for (let at = 0; at < strokes.length; at += 4) {
      const [x1, y1, x2, y2] = strokes.slice(at, at + 4).map((place) => (place * size) / 16 - nib / 2);
      for (let step = 0; step <= size; step++) {
        const [x, y] = [x1 + ((x2 - x1) * step) / size, y1 + ((y2 - y1) * step) / size];
        g.fillArc(Math.round(x), Math.round(y), nib, nib, 0, 360);
      }
    }
  }
}

saveAs("SignView", SignView, {
  version: 1,
  accessors: {
    signal: {
      get: (self) => Object.entries(SIGNALS).find(([, signal]) => signal === self.signal)?.[0],
      set(self, name: keyof typeof SIGNALS) {
        self.signal = SIGNALS[name];
      },
    },
  },
  fields: { signal: `${oneOf(Object.keys(SIGNALS))}` },
});
