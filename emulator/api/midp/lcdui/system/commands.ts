import type { Activity } from "../../../../kernel/Activity.ts";
import { internal } from "../../../../kernel/internal.ts";
import { Service } from "../../../../kernel/Service.ts";
import { Int } from "../../../cldc/Int.ts";
import { LIFECYCLE } from "../../midlet/Lifecycle.ts";
import type { Phone } from "../../Phone.ts";
import { Command } from "../Command.ts";
import { EVENTS } from "./events.ts";
import { STAGE } from "./Stage.ts";
import type { View } from "./View.ts";

export interface PlacedCommands {
  soft1?: Command;
  soft2?: Command;
  menu: Command[];
}

/** The Exit that some phones add to every screen's Commands. */
export const SYSTEM_EXIT = new Service(() => new Command("Exit", Command.EXIT, Int.MAX_VALUE), {
  id: "exit command",
  type: "Command",
});

const SOFT_KEYS = ["soft1", "soft2"] as const;

/** Gives each soft key the best Command of the types that it takes. The rest fill free keys, or else go in the menu. */
export function placeCommands(view: View): PlacedCommands {
  const rules = view.phone.device.commands;
  const byPriority = view.offeredCommands.toSorted((a, b) => a[internal].priority - b[internal].priority);
  const placed: PlacedCommands = { menu: [] };
  const unplaced = () => byPriority.filter((command) => command !== placed.soft1 && command !== placed.soft2);

  for (const key of SOFT_KEYS) {
    const candidates = unplaced();
    placed[key] = rules[key].flatMap((type) => candidates.filter((c) => c[internal].type === Command[type]))[0];
  }
  const freeKeys = SOFT_KEYS.filter((key) => !placed[key]);
  if (unplaced().length <= freeKeys.length) {
    for (const key of freeKeys) placed[key] = unplaced()[0];
  } else {
    if (rules.menuKey !== "menu") placed[rules.menuKey] = undefined;
    placed.menu = unplaced();
  }
  return placed;
}

export function commandCall(view: View, command: Command): Activity | undefined {
  if (command === SYSTEM_EXIT.peek(view.phone)) {
    LIFECYCLE.of(view.phone).destroy();
    return undefined;
  }
  return view.commandCall(command);
}

/** The Commands that the player could choose now, from a soft key or the menu. */
export function reachableCommands(phone: Phone): readonly Command[] {
  const { current, foreground } = STAGE.of(phone);
  return current && foreground ? current.offeredCommands : [];
}

/** Chooses a Command wherever this phone has put it. Nothing happens if none has the label, in any letter case. */
export function chooseCommand(phone: Phone, label: string): void {
  const plain = (text: string) => text.trim().toLowerCase();
  const command = reachableCommands(phone).find((each) => plain(each[internal].label) === plain(label));
  const stage = STAGE.of(phone);
  if (!command || !stage.current) return;
  if (stage.menu) stage.setMenu(undefined);
  const call = commandCall(stage.current, command);
  if (call) EVENTS.of(phone).post(call);
}
