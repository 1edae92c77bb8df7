import type { Activity } from "../../../kernel/Activity.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { WHITE } from "../../../raster/alpha.ts";
import { filledSurface } from "../../../raster/rectangles.ts";
import type { Surface } from "../../../raster/Surface.ts";
import type { Key } from "../device/keys.ts";
import { HEAP } from "../Heap.ts";
import type { Canvas } from "../lcdui/Canvas.ts";
import { CanvasView } from "../lcdui/system/CanvasView.ts";
import { Coverage } from "../lcdui/system/Coverage.ts";
import { KEY_CODES } from "../lcdui/system/KeyCodes.ts";
import { KEYPAD } from "../lcdui/system/Keypad.ts";
import type { KeyPhase } from "../lcdui/system/View.ts";

/** A Canvas's view, with a buffer of its own. */
export class GameCanvasView extends CanvasView {
  readonly buffer: Surface;
  nextFlushAt = 0;

  constructor(
    canvas: Canvas,
    private readonly suppressesGameKeys: boolean,
  ) {
    super(canvas);
    const { device, trace } = this.phone;
    const heap = HEAP.of(this.phone);
    const { width, height } = device.screen.fullCanvas;
    this.buffer = filledSurface(width, height, WHITE);
    heap.allocate(this.buffer);
    // The marks travel to the screen with the pixels, and are counted there.
    if (trace.wantsDrawing) new Coverage(this.buffer).reset();
  }

  pollGameKeys(): number {
    return this.isShown ? KEYPAD.of(this.phone).pollGameKeys() : 0;
  }

  key(phase: KeyPhase, key: Key): Activity | undefined {
    if (this.suppressesGameKeys && KEY_CODES.of(this.phone).actionOfKey(key) !== 0) return undefined;
    return super.key(phase, key);
  }
}

saveAs("GameCanvasView", GameCanvasView, {
  version: 1,
  fields: { suppressesGameKeys: "boolean", buffer: "Surface", nextFlushAt: "count" },
  check: ({
    buffer,
    phone: {
      device: { screen },
    },
  }) => buffer.width === screen.fullCanvas.width && buffer.height === screen.fullCanvas.height,
});
