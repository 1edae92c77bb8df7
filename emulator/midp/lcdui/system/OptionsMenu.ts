import { GAME_ACTIONS, type Key } from "../../device/keys.ts";
import type { Command } from "../Command.ts";
import type { SoftLabels } from "./bars.ts";
import { commandCall } from "./commands.ts";
import type { KeyPhase, View } from "./View.ts";

/** The open menu of the Commands that found no soft key. */
export class OptionsMenu {
  selected = 0;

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
    const { stage, keyCodes, events } = this.view.phone.ui;
    const isSoftKey = key === "soft1" || key === "soft2";
    const action = isSoftKey ? 0 : keyCodes.actionOfKey(key);
    if (action === GAME_ACTIONS.UP || action === GAME_ACTIONS.DOWN) {
      const count = this.commands.length;
      this.selected = (this.selected + (action === GAME_ACTIONS.UP ? count - 1 : 1)) % count;
      stage.invalidate();
    } else if (phase === "keyPressed" && (action === GAME_ACTIONS.FIRE || key === this.selectKey)) {
      stage.setMenu(undefined);
      // Posted, so that the view is shown again before it hears of the Command.
      const call = commandCall(this.view, this.commands[this.selected]);
      if (call) events.post(call);
    } else if (phase === "keyPressed" && (isSoftKey || key === "menu" || key === "back" || key === "clear")) {
      stage.setMenu(undefined);
    }
  }
}
