import type { Activity } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import type { Phone } from "../../Phone.ts";
import type { OptionsMenu } from "./OptionsMenu.ts";
import type { View } from "./View.ts";

/**
 * Which view is current and whether it can be seen. Anyone may change what is wanted; the event thread then closes the
 * gap one callback at a time, so a callback that changes the screen again never recurses.
 */
export class Stage {
  current: View | undefined;
  /** The current view, from its `showNotify` to its `hideNotify`. */
  shown: View | undefined;
  /** The menu of Commands, which hides the view while it is open. */
  menu: OptionsMenu | undefined;
  needsUpdate = false;
  foreground = false;
  /** Null asks for no view at all. */
  private requested: View | null | undefined;

  constructor(private readonly phone: Phone) {}

  /** The view that will be current once the event thread has caught up. */
  get wanted(): View | undefined {
    return this.requested === undefined ? this.current : (this.requested ?? undefined);
  }

  request(view: View | null): void {
    this.requested = view;
    this.invalidate();
  }

  setForeground(foreground: boolean): void {
    this.foreground = foreground;
    this.setMenu(undefined);
  }

  setMenu(menu: OptionsMenu | undefined): void {
    this.menu = menu;
    this.invalidate();
  }

  invalidate(): void {
    this.needsUpdate = true;
  }

  /** Takes one step towards what is wanted, and returns the callback that tells the MIDlet, if there is one. */
  update(): Activity | undefined {
    const { painter, keypad, lcd } = this.phone.ui;
    const { shown, wanted } = this;
    if (wanted !== this.current) this.menu = undefined;
    const isVisible = this.foreground && !this.menu;
    lcd.invalidate();

    if (shown && (shown !== wanted || !isVisible)) {
      this.shown = undefined;
      painter.cancel();
      keypad.forgetPresses();
      return shown.hide();
    }

    this.current = wanted;
    this.requested = undefined;
    if (wanted && isVisible) {
      const { area, extent } = wanted;
      if (extent !== wanted.announcedExtent) {
        wanted.announcedExtent = extent;
        wanted.repaint(0, 0, area.width, area.height);
        return new MethodCall(wanted.displayable, "sizeChanged", wanted.size.width, wanted.size.height);
      }
      if (!shown) {
        this.shown = wanted;
        wanted.repaint(0, 0, area.width, area.height);
        return wanted.show();
      }
    }
    this.needsUpdate = false;
    return undefined;
  }
}
