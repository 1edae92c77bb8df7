import type { Activity } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import type { Canvas } from "../Canvas.ts";
import type { Graphics } from "../Graphics.ts";
import { type KeyPhase, type PointerPhase, View } from "./View.ts";

/** A Canvas does everything itself, so its view only passes events on. */
export class CanvasView extends View {
  constructor(private readonly canvas: Canvas) {
    super(canvas);
  }

  get area(): Area {
    return this.fullScreen ? this.phone.device.screen.fullCanvas : this.normalArea;
  }

  get size(): Area {
    return this.phone.hasQuirk("full-screen-height-wrong") ? this.normalArea : this.area;
  }

  get caption(): string | null {
    return this.fullScreen ? null : this.title;
  }

  show(): Activity {
    return new MethodCall(this.canvas, "showNotify");
  }

  hide(): Activity {
    return new MethodCall(this.canvas, "hideNotify");
  }

  repaint(x: number, y: number, width: number, height: number): void {
    const { trace } = this.phone;
    if (trace.wantsActivity && !this.isShown) trace.record({ type: "hidden-repaint" });
    super.repaint(x, y, width, height);
  }

  paint(g: Graphics): Activity {
    return new MethodCall(this.canvas, "paint", g);
  }

  key(phase: KeyPhase, key: Key): Activity | undefined {
    const code = this.phone.ui.keyCodes.codeOfKey(key);
    return code === undefined ? undefined : new MethodCall(this.canvas, phase, code);
  }

  pointer(phase: PointerPhase, x: number, y: number): Activity {
    return new MethodCall(this.canvas, phase, x, y);
  }
}
