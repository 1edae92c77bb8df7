import type { Outcome } from "../../../kernel/Activity.ts";
import { asInt, notNull } from "../../cldc/arguments.ts";
import { internal } from "../../cldc/internal.ts";
import { IllegalArgumentException } from "../../cldc/lang/exceptions.ts";
import { requireApi } from "../../cldc/requireApi.ts";
import type { Displayable } from "./Displayable.ts";

export interface CommandListener {
  commandAction(command: Command, displayable: Displayable): Outcome;
}

export class Command {
  static readonly SCREEN = 1;
  static readonly BACK = 2;
  static readonly CANCEL = 3;
  static readonly OK = 4;
  static readonly HELP = 5;
  static readonly STOP = 6;
  static readonly EXIT = 7;
  static readonly ITEM = 8;

  /** @internal */
  readonly [internal]: Readonly<{ label: string; longLabel: string | null; type: number; priority: number }>;

  constructor(label: string, commandType: number, priority: number);
  constructor(shortLabel: string, longLabel: string | null, commandType: number, priority: number);
  constructor(label: string, ...rest: [number, number] | [string | null, number, number]) {
    if (rest.length === 3) requireApi("MIDP 2.0", "A Command with a long label");
    const [longLabel, type, priority] = rest.length === 2 ? [null, ...rest] : rest;
    this[internal] = {
      label: notNull(label, "label"),
      longLabel,
      type: asInt(type, "Command"),
      priority: asInt(priority, "Command"),
    };
    if (this[internal].type < Command.SCREEN || this[internal].type > Command.ITEM) {
      throw new IllegalArgumentException(`${type} is not a command type`);
    }
  }

  getLabel(): string {
    return this[internal].label;
  }

  getLongLabel(): string | null {
    requireApi("MIDP 2.0", "Command.getLongLabel");
    return this[internal].longLabel;
  }

  getCommandType(): number {
    return this[internal].type;
  }

  getPriority(): number {
    return this[internal].priority;
  }
}
