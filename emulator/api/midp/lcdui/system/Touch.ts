import type { Activity } from "../../../../kernel/Activity.ts";
import { RoutedEvent } from "../../../../kernel/EventQueue.ts";
import type { Area } from "../../device/Device.ts";
import type { Key } from "../../device/keys.ts";
import type { Phone } from "../../Phone.ts";
import type { OptionsMenu } from "./OptionsMenu.ts";
import { touchKeyAt } from "./touchKeypad.ts";
import type { PointerPhase, View } from "./View.ts";

const contains = (area: Area, x: number, y: number) =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** Follows one finger on the LCD. Where it lands decides whether it works a key, the menu or the view. */
export class Touch {
  private heldKey: Key | undefined;
  private touchedView: View | undefined;
  private touchedMenu: OptionsMenu | undefined;

  constructor(private readonly phone: Phone) {}

  send(phase: PointerPhase, x: number, y: number): void {
    if (this.phone.device.screen.touch) this.phone.ui.events.post(new RoutedEvent(this, phase, x, y));
  }

  route(phase: PointerPhase, x: number, y: number): Activity | undefined {
    const { stage, keypad } = this.phone.ui;
    if (phase !== "pointerDragged" && this.heldKey) {
      keypad.up(this.heldKey);
      this.heldKey = undefined;
    }
    if (phase === "pointerPressed") {
      this.heldKey = this.keyAt(x, y);
      if (this.heldKey) keypad.down(this.heldKey);
      this.touchedMenu = this.heldKey ? undefined : stage.menu;
      this.touchedView = !this.heldKey && stage.shown && contains(stage.shown.area, x, y) ? stage.shown : undefined;
    }
    if (this.touchedMenu === stage.menu) stage.menu?.pointer(phase, y);
    const view = this.touchedView;
    if (phase === "pointerReleased") this.touchedView = this.touchedMenu = undefined;
    return view?.isShown ? view.pointer(phase, x - view.area.x, y - view.area.y) : undefined;
  }

  private keyAt(x: number, y: number): Key | undefined {
    const { device, ui, lifecycle } = this.phone;
    const { keypad, frame } = ui.lcd;
    if (keypad && contains(keypad, x, y)) return touchKeyAt(keypad, ui.stage.shown, x, y);
    if (lifecycle.isParked) return "fire";
    const above = ui.stage.menu ? frame : ui.lcd.area;
    if (y < above.y + above.height) return undefined;
    return x < device.screen.width / 2 ? "soft1" : "soft2";
  }
}
