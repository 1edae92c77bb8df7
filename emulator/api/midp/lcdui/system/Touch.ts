import type { Activity } from "../../../../kernel/Activity.ts";
import { RoutedEvent } from "../../../../kernel/EventQueue.ts";
import { oneOf, saveAs } from "../../../../kernel/forms.ts";
import { Service } from "../../../../kernel/Service.ts";
import type { Area } from "../../device/Device.ts";
import { KEYS, type Key } from "../../device/keys.ts";
import { LIFECYCLE } from "../../midlet/Lifecycle.ts";
import { type Phone, withPhone } from "../../Phone.ts";
import { EVENTS } from "./events.ts";
import { KEYPAD } from "./Keypad.ts";
import type { Menu } from "./Menu.ts";
import { STAGE } from "./Stage.ts";
import { touchKeyAt } from "./touchKeypad.ts";
import { POINTER_PHASES, type PointerPhase, type View } from "./View.ts";

const contains = (area: Area, x: number, y: number) =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** Follows one finger on the LCD. Where it lands decides whether it works a key, the menu or the view. */
export class Touch {
  private heldKey: Key | undefined;
  private touchedView: View | undefined;
  private touchedMenu: Menu | undefined;

  constructor(private readonly phone: Phone) {}

  send(phase: PointerPhase, x: number, y: number): void {
    if (this.phone.device.screen.touch) EVENTS.of(this.phone).post(new RoutedEvent(this, phase, x, y));
  }

  takes([phase, x, y]: readonly unknown[]): boolean {
    return POINTER_PHASES.includes(phase as PointerPhase) && Number.isInteger(x) && Number.isInteger(y);
  }

  route(phase: PointerPhase, x: number, y: number): Activity | undefined {
    const stage = STAGE.of(this.phone);
    const keypad = KEYPAD.of(this.phone);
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
    const { device } = this.phone;
    const lifecycle = LIFECYCLE.of(this.phone);
    const { keypad, frame } = STAGE.of(this.phone);
    if (keypad && contains(keypad, x, y)) return touchKeyAt(keypad, STAGE.of(this.phone).shown, x, y);
    if (lifecycle.isParked) return "fire";
    const above = STAGE.of(this.phone).menu ? frame : STAGE.of(this.phone).area;
    if (y < above.y + above.height) return undefined;
    return x < device.screen.width / 2 ? "soft1" : "soft2";
  }
}

export const TOUCH = new Service((phone: Phone) => new Touch(phone), { id: "touch", type: "Touch" });

saveAs("Touch", Touch, {
  version: 1,
  fields: { heldKey: `${oneOf(KEYS)}?`, touchedView: "View?", touchedMenu: "OptionsMenu?" },
  derived: withPhone,
});
