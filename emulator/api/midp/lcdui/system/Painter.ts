import { Activity, type Failure } from "../../../../kernel/Activity.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import type { Kernel } from "../../../../kernel/Kernel.ts";
import type { KernelThread } from "../../../../kernel/KernelThread.ts";
import { Service } from "../../../../kernel/Service.ts";
import { WHITE } from "../../../../raster/alpha.ts";
import { drawRegion } from "../../../../raster/blit.ts";
import { Pen } from "../../../../raster/Pen.ts";
import { filledSurface } from "../../../../raster/rectangles.ts";
import type { Surface } from "../../../../raster/Surface.ts";
import type { Area } from "../../device/Device.ts";
import { HEAP } from "../../Heap.ts";
import { Phone, withPhone } from "../../Phone.ts";
import { Graphics } from "../Graphics.ts";
import { Coverage } from "./Coverage.ts";
import { STAGE } from "./Stage.ts";
import type { View } from "./View.ts";

/** Merges repaint requests into frames, no faster than the device paints. */
export class Painter {
  /** The last finished frame, at the top left of a surface as large as the LCD. */
  readonly front: Surface;
  frames = 0;
  paintsBegun = 0;
  /** The thread that is inside `paint`. */
  paintingThread: KernelThread | undefined;
  /** How many threads wait in `serviceRepaints`. They will do the painting, so the event thread need not. */
  servicingThreads = 0;
  private nextFrameAt = 0;
  private paintedView: View | undefined;
  private readonly dirty = { left: 0, top: 0, right: 0, bottom: 0 };
  // One buffer and one Graphics for the whole run: games keep the first, and count on old pixels staying.
  readonly back: Surface;
  readonly graphics: Graphics;
  private readonly coverage: Coverage;
  /** A flush writes to both buffers, so as not to show a paint that is half done. */
  private readonly flushPens: readonly Pen[];

  constructor(private readonly phone: Phone) {
    const { width, height } = phone.device.screen;
    this.front = filledSurface(width, height, WHITE);
    this.back = filledSurface(width, height, WHITE);
    this.graphics = Graphics.on(this.back, "display");
    this.coverage = new Coverage(this.back);
    this.flushPens = [new Pen(this.back), new Pen(this.front)];
  }

  /** The least time from one frame to the next. */
  get frameMs(): number {
    return Math.floor(1000 / this.phone.device.pace.maxFps);
  }

  get isPending(): boolean {
    return this.dirty.right > this.dirty.left;
  }

  /** When the pending paint may begin: `Infinity` if there is none, or another is under way. */
  get dueAt(): number {
    return this.isPending && !this.paintingThread ? this.nextFrameAt : Infinity;
  }

  request(within: Area, x: number, y: number, width: number, height: number): void {
    const left = Math.max(x, 0);
    const top = Math.max(y, 0);
    const right = Math.min(x + width, within.width);
    const bottom = Math.min(y + height, within.height);
    if (right <= left || bottom <= top) return;

    const { dirty, isPending: merged } = this;
    dirty.left = merged ? Math.min(dirty.left, left) : left;
    dirty.top = merged ? Math.min(dirty.top, top) : top;
    dirty.right = merged ? Math.max(dirty.right, right) : right;
    dirty.bottom = merged ? Math.max(dirty.bottom, bottom) : bottom;
    if (this.phone.trace.wantsActivity) this.phone.trace.record({ type: "repaint", merged });
  }

  cancel(): void {
    this.dirty.right = this.dirty.left;
  }

  /** The activity that paints what is pending. */
  paint(): Activity {
    return new Paint(this);
  }

  beginFrame(): Activity | undefined {
    const { phone, dirty } = this;
    const view = STAGE.of(phone).shown;
    this.paintingThread = phone.runningThread;
    this.paintsBegun++;
    this.nextFrameAt = phone.clock.now + this.frameMs;
    if (!view) return undefined;
    this.turnTo(view);
    const { width, height } = view.area;
    this.graphics.reset(width, height, dirty.left, dirty.top, dirty.right - dirty.left, dirty.bottom - dirty.top);
    this.cancel();
    return view.paint();
  }

  endFrame(): void {
    this.paintingThread = undefined;
    this.front.pixels.set(this.back.pixels.subarray(0, STAGE.of(this.phone).area.height * this.back.width));
    this.countFrame();
  }

  /** Shows a region of a GameCanvas's buffer at once, as a frame. */
  flush(view: View, buffer: Surface, left: number, top: number, right: number, bottom: number): void {
    this.turnTo(view);
    for (const pen of this.flushPens) {
      pen.openClip(view.area.width, view.area.height);
      pen.narrowClip(left, top, right - left, bottom - top);
      if (pen.left === pen.right || pen.top === pen.bottom) return;
      drawRegion(pen, buffer, "opaque", 0, 0, buffer.width, buffer.height, 0, 0, 0);
    }
    this.countFrame();
  }

  /** Comes before any drawing for `view`. */
  turnTo(view: View): void {
    if (view !== this.paintedView && this.phone.trace.wantsDrawing) this.coverage.reset();
    this.paintedView = view;
  }

  private countFrame(): void {
    const { trace } = this.phone;
    const heap = HEAP.of(this.phone);
    const { width, height } = STAGE.of(this.phone).area;
    this.frames++;
    STAGE.of(this.phone).lcdChanges++;
    if (trace.wantsActivity) trace.record({ type: "frame", number: this.frames });
    if (trace.wantsDrawing) trace.record(this.coverage.measure(width, height));
    heap.endFrame();
  }
}

export class Paint extends Activity {
  private begun = false;

  constructor(private readonly painter: Painter) {
    super();
  }

  resume(_kernel: Kernel, failure?: Failure): Activity | undefined {
    if (failure) throw failure.error;
    if (!this.begun) {
      this.begun = true;
      return this.painter.beginFrame() ?? this;
    }
    this.painter.endFrame();
    return undefined;
  }
}

export const PAINTER = new Service((phone: Phone) => new Painter(phone), { id: "painter", type: "Painter" });

saveAs("Painter", Painter, {
  version: 1,
  fields: {
    front: "Surface",
    frames: "count",
    paintsBegun: "count",
    paintingThread: "KernelThread?",
    servicingThreads: "count",
    nextFrameAt: "count",
    paintedView: "View?",
    dirty: { left: "count", top: "count", right: "count", bottom: "count" },
    back: "Surface",
    graphics: "Graphics",
  },
  derived: ({ front, back }) => ({
    ...withPhone(),
    coverage: new Coverage(back),
    flushPens: [new Pen(back), new Pen(front)],
  }),
  check: ({ front, back, graphics }) => {
    const { width, height } = Phone.current().device.screen;
    return graphics.pen.surface === back && [front, back].every((one) => one.width === width && one.height === height);
  },
});

saveAs("Paint", Paint, { version: 1, fields: { painter: "Painter", begun: "boolean" } });
