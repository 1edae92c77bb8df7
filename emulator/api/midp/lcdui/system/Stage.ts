import type { Activity } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import { Service } from "../../../../kernel/Service.ts";
import type { Area } from "../../device/Device.ts";
import { type Phone, withPhone } from "../../Phone.ts";
import type { Menu } from "./Menu.ts";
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
  menu: Menu | undefined;
  needsUpdate = false;
  foreground = false;
  /** Goes up whenever the picture on the LCD may have changed. */
  lcdChanges = 0;
  /** Null asks for no view at all. */
  private requested: View | null | undefined;

  constructor(private readonly phone: Phone) {}

  /** The view that will be current once the event thread has caught up. */
  get wanted(): View | undefined {
    return this.requested === undefined ? this.current : (this.requested ?? undefined);
  }

  /** Where the current view lies. */
  get area(): Area {
    return this.current?.area ?? this.phone.device.screen.canvas;
  }

  /** What lies between the phone's bars, where its menus and notices go. */
  get frame(): Area {
    return this.current?.frame ?? this.phone.device.screen.canvas;
  }

  get keypad(): Area | null {
    return (this.current ?? this.phone.device.screen).keypad;
  }

  request(view: View | null): void {
    this.requested = view;
    this.invalidate();
  }

  setForeground(foreground: boolean): void {
    this.foreground = foreground;
    this.setMenu(undefined);
  }

  setMenu(menu: Menu | undefined): void {
    this.menu = menu;
    this.invalidate();
  }

  invalidate(): void {
    this.needsUpdate = true;
  }

  /** Takes one step towards what is wanted, and returns the callback that tells the MIDlet, if there is one. */
  update(): Activity | undefined {
    const { shown, wanted } = this;
    if (wanted !== this.current) this.menu = undefined;
    const isVisible = this.foreground && !this.menu;
    this.lcdChanges++;

    if (shown && (shown !== wanted || !isVisible)) {
      this.shown = undefined;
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

export const STAGE = new Service((phone: Phone) => new Stage(phone), { id: "stage", type: "Stage" });

saveAs("Stage", Stage, {
  version: 1,
  fields: {
    current: "View?",
    shown: "View?",
    menu: "OptionsMenu?",
    needsUpdate: "boolean",
    foreground: "boolean",
    requested: "View|null?",
  },
  derived: () => ({ ...withPhone(), lcdChanges: 0 }),
});
