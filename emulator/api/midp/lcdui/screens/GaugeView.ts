import { saveAs } from "../../../../kernel/forms.ts";
import type { Area } from "../../device/Device.ts";
import { Graphics } from "../Graphics.ts";
import type { PointerPhase } from "../system/View.ts";
import { type Direction, ItemView } from "./ItemView.ts";

export const INDEFINITE = -1;
export const CONTINUOUS_RUNNING = 2;
export const INCREMENTAL_UPDATING = 3;

const STRIPE_STEP_MS = 120;

/** A slider if the user can move it, a bar that fills if not, and moving stripes if there is no end to fill to. */
export class GaugeView extends ItemView {
  isInteractive = false;
  max = 1;
  value = 0;
  private stripeSteps = 0;

  /** `value` is within range, or is one of the four states. */
  setValue(value: number): void {
    const isIndefinite = this.max === INDEFINITE;
    const isRunning = isIndefinite && value === CONTINUOUS_RUNNING;
    this.value = value;
    this.wakeAt = isRunning ? Math.min(this.wakeAt, this.phone.clock.now + STRIPE_STEP_MS) : Infinity;
    if (isIndefinite && value === INCREMENTAL_UPDATING) this.stripeSteps++;
    this.repaint();
  }

  wake(): void {
    this.stripeSteps++;
    this.setValue(this.value);
  }

  get isFocusable(): boolean {
    return this.isInteractive || super.isFocusable;
  }

  get holdsDrag(): boolean {
    return this.isInteractive;
  }

  contentHeight(): number {
    return this.isInteractive ? this.look.rowHeight : ((this.look.rowHeight * 2) / 3 + 1) | 0;
  }

  traverse(direction: Direction): boolean {
    if (!this.isInteractive || direction === "up" || direction === "down") return false;
    this.adjust(this.value + (direction === "left" ? -1 : 1));
    return true;
  }

  pointer(_phase: PointerPhase, x: number): void {
    if (!this.isInteractive) return;
    const track = this.trackIn(this.width, 0);
    this.adjust(Math.round(((x - track.x) * this.max) / track.width));
  }

  tap(): void {
    if (!this.isInteractive) this.select();
  }

  paint(g: Graphics, width: number, height: number): void {
    const box = { x: 0, y: 0, width, height };
    if (this.isFocused) this.look.highlight(g, box);
    if (this.isInteractive) this.paintSlider(g, box);
    else this.paintBar(g, box);
  }

  private adjust(wanted: number): void {
    const value = Math.max(0, Math.min(wanted, this.max));
    if (value === this.value) return;
    this.setValue(value);
    this.notifyStateChanged();
  }

  private get knobRadius(): number {
    return Math.max(2, Math.round(this.look.font.getHeight() / 4));
  }

  /** The slider's track stops short of the right, where its value is written. */
  private trackIn(width: number, height: number): Area {
    const { font, padding } = this.look;
    const x = padding + this.knobRadius + 1;
    const thickness = Math.max(1, padding | 1);
    const length = width - 2 * x - padding - font.stringWidth(String(this.max).replace(/./g, "0"));
    return { x, y: (height - thickness) >> 1, width: Math.max(1, length), height: thickness };
  }

  private paintSlider(g: Graphics, box: Area): void {
    const { look, isFocused, knobRadius: radius } = this;
    const track = this.trackIn(box.width, box.height);
    const reached = Math.round((track.width * this.value) / this.max);
    const middle = track.y + (track.height >> 1);
    look.label(g, String(this.value), look.font, isFocused ? "highlightText" : "text", look.inset(box), Graphics.RIGHT);
    if (!isFocused) g.setColor(look.faint);
    g.fillRect(track.x, middle, track.width + 1, 1);
    look.fill(g, isFocused ? "highlightText" : "highlight", { ...track, width: reached });
    g.fillArc(track.x + reached - radius, middle - radius, 2 * radius + 1, 2 * radius + 1, 0, 360);
  }

  private paintBar(g: Graphics, box: Area): void {
    const { look } = this;
    const margin = this.isFocusable ? 2 : 0;
    const frame = { x: margin, y: margin, width: box.width - 2 * margin, height: box.height - 2 * margin };
    const inside = look.panel(g, frame);
    if (this.max !== INDEFINITE) {
      look.fill(g, "highlight", { ...inside, width: Math.round((inside.width * this.value) / this.max) });
    } else if (this.value >= CONTINUOUS_RUNNING) {
      const stripe = Math.max(4, inside.height);
      const shift = (this.stripeSteps * (stripe >> 1)) % (2 * stripe);
      g.clipRect(inside.x, inside.y, inside.width, inside.height);
      g.setColor(look.colors.highlight);
      for (let x = shift - 2 * stripe; x < box.width + stripe; x += 2 * stripe) {
        for (let row = 0; row < inside.height; row++) g.fillRect(x - row, inside.y + row, stripe, 1);
      }
    }
  }
}

saveAs("GaugeView", GaugeView, {
  version: 1,
  fields: { isInteractive: "boolean", max: "int", value: "count", stripeSteps: "count" },
  check: ({ isInteractive, max, value }) =>
    max === INDEFINITE ? !isInteractive && value <= INCREMENTAL_UPDATING : max > 0 && value <= max,
});
