import type { Activity, Outcome } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import type { Graphics } from "../Graphics.ts";
import { KEY_CODES } from "./KeyCodes.ts";
import { PAINTER } from "./Painter.ts";
import { StagedView } from "./StagedView.ts";
import type { KeyPhase, PointerPhase, Resizable } from "./View.ts";

/** What the phone calls on a `Canvas`. */
interface CanvasCallbacks
  extends Resizable,
    Record<KeyPhase, (keyCode: number) => Outcome>,
    Record<PointerPhase, (x: number, y: number) => Outcome> {
  paint(g: Graphics): Outcome;
  showNotify(): Outcome;
  hideNotify(): Outcome;
}

/** A Canvas does everything itself, so its view only passes events on. */
export class CanvasView extends StagedView {
  constructor(private readonly canvas: CanvasCallbacks) {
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

  paint(): Activity {
    return new MethodCall(this.canvas, "paint", PAINTER.of(this.phone).graphics);
  }

  key(phase: KeyPhase, key: Key): Activity | undefined {
    const code = KEY_CODES.of(this.phone).codeOfKey(key);
    return code === undefined ? undefined : new MethodCall(this.canvas, phase, code);
  }

  pointer(phase: PointerPhase, x: number, y: number): Activity {
    return new MethodCall(this.canvas, phase, x, y);
  }
}

saveAs("CanvasView", CanvasView, {
  version: 1,
  fields: { displayable: "Canvas" },
  derived: ({ displayable }) => ({ canvas: displayable }),
});
