import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { requireConstructor } from "../../cldc/levels.ts";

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
    requireConstructor(new.target, label, ...rest);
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
    return this[internal].longLabel;
  }

  getCommandType(): number {
    return this[internal].type;
  }

  getPriority(): number {
    return this[internal].priority;
  }
}

declare({
  host: Command,
  java: `class javax.microedition.lcdui.Command
    new(String, int, int)
    new(String, String, int, int) @api(MIDP 2.0)
    String getLabel() @kept
    String getLongLabel() @api(MIDP 2.0) @kept
    int getCommandType()
    int getPriority()`,
  saved: {
    version: 1,
    fields: { [internal]: { label: "string", longLabel: "string|null", type: "1..8", priority: "int" } },
  },
});
