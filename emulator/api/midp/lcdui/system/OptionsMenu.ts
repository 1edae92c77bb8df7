import { saveAs } from "../../../../kernel/forms.ts";
import { Surface } from "../../../../raster/Surface.ts";
import { GAME_ACTIONS, isSoftKey, type Key } from "../../device/keys.ts";
import type { Command } from "../Command.ts";
import { Graphics } from "../Graphics.ts";
import { commandCall } from "./commands.ts";
import { EVENTS } from "./events.ts";
import { KEY_CODES } from "./KeyCodes.ts";
import { LOOK } from "./Look.ts";
import type { Menu, SoftLabels } from "./Menu.ts";
import { drawOptionsMenu } from "./overlays.ts";
import { STAGE } from "./Stage.ts";
import type { KeyPhase, PointerPhase, View } from "./View.ts";

/** The open menu of the Commands that found no soft key. */
export class OptionsMenu implements Menu {
  selected = 0;
  /** Where the finger landed, and what was selected then. */
  private touch = { y: 0, selected: 0, hasDragged: false };

  constructor(
    private readonly view: View,
    readonly commands: readonly Command[],
  ) {}

  /** The soft key that chooses, which is the one that takes OK on this phone. The other one goes back. */
  get selectKey(): "soft1" | "soft2" {
    return this.view.phone.device.commands.soft2.includes("OK") ? "soft2" : "soft1";
  }

  get labels(): SoftLabels {
    return { soft1: "Back", soft2: "Back", [this.selectKey]: "Select" };
  }

  key(phase: KeyPhase, key: Key): void {
    const stage = STAGE.of(this.view.phone);
    const keyCodes = KEY_CODES.of(this.view.phone);
    const action = isSoftKey(key) ? 0 : keyCodes.actionOfKey(key);
    if (action === GAME_ACTIONS.UP || action === GAME_ACTIONS.DOWN) {
      const count = this.commands.length;
      this.selected = (this.selected + (action === GAME_ACTIONS.UP ? count - 1 : 1)) % count;
      stage.invalidate();
    } else if (phase === "keyPressed" && (action === GAME_ACTIONS.FIRE || key === this.selectKey)) {
      this.choose(this.selected);
    } else if (phase === "keyPressed" && (isSoftKey(key) || key === "menu" || key === "back" || key === "clear")) {
      stage.setMenu(undefined);
    }
  }

  /** A tap chooses a row, or closes the menu if it misses them all. A drag scrolls. `y` is in LCD pixels. */
  pointer(phase: PointerPhase, y: number): void {
    if (phase === "pointerPressed") this.touch = { y, selected: this.selected, hasDragged: false };
    const rowsDragged = Math.trunc((this.touch.y - y) / LOOK.of(this.view.phone).rowHeight);
    if (rowsDragged !== 0 || this.touch.hasDragged) {
      this.touch.hasDragged = true;
      this.selected = Math.max(0, Math.min(this.touch.selected + rowsDragged, this.commands.length - 1));
      STAGE.of(this.view.phone).invalidate();
    } else if (phase === "pointerReleased") {
      // The LCD is drawn only when a host looks, so the rows are found by drawing them on nothing.
      const rows = drawOptionsMenu(Graphics.on(new Surface(1, 1)), LOOK.of(this.view.phone), this.view.frame, this);
      const touched = [...rows].find(([, row]) => y >= row.y && y < row.y + row.height);
      if (touched) this.choose(touched[0]);
      else STAGE.of(this.view.phone).setMenu(undefined);
    }
  }

  private choose(index: number): void {
    const stage = STAGE.of(this.view.phone);
    const events = EVENTS.of(this.view.phone);
    stage.setMenu(undefined);
    // Posted, so that the view is shown again before it hears of the Command.
    const call = commandCall(this.view, this.commands[index]);
    if (call) events.post(call);
  }
}

saveAs("OptionsMenu", OptionsMenu, {
  version: 1,
  fields: {
    view: "View",
    commands: "List<Command>",
    selected: "count",
    touch: { y: "whole", selected: "count", hasDragged: "boolean" },
  },
  check: ({ commands, selected }) => selected < commands.length,
});
