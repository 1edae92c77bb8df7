import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { requireConstructor } from "../../cldc/levels.ts";
import type { Command } from "./Command.ts";
import { Item } from "./Item.ts";
import { MAX_ITEM_HEIGHT } from "./screens/ItemView.ts";
import { SpacerView } from "./screens/SpacerView.ts";

export class Spacer extends Item {
  /** @internal */
  readonly [internal]: SpacerView = new SpacerView(this);

  constructor(minWidth: number, minHeight: number) {
    super();
    requireConstructor(new.target);
    resize(this[internal], minWidth, minHeight);
  }

  setMinimumSize(minWidth: number, minHeight: number): void {
    resize(this[internal], minWidth, minHeight);
  }

  addCommand(_cmd: Command): void {
    throw new IllegalStateException("a Spacer cannot have Commands");
  }

  setDefaultCommand(_cmd: Command | null): void {
    throw new IllegalStateException("a Spacer cannot have Commands");
  }

  setLabel(_label: string | null): void {
    throw new IllegalStateException("a Spacer cannot have a label");
  }
}

function resize(view: SpacerView, minWidth: number, minHeight: number): void {
  const [width, height] = [asInt(minWidth, "Spacer"), asInt(minHeight, "Spacer")];
  if (width < 0 || height < 0) throw new IllegalArgumentException(`${width}×${height} is not a size`);
  view.minWidth = width;
  view.minHeight = Math.min(height, MAX_ITEM_HEIGHT);
  view.invalidate();
}

declare({
  host: Spacer,
  java: `class javax.microedition.lcdui.Spacer extends Item @api(MIDP 2.0)
    new(int, int)
    void setMinimumSize(int, int)
    void addCommand(Command)
    void setDefaultCommand(Command)
    void setLabel(String)`,
  saved: { version: 1, fields: { [internal]: "SpacerView" } },
});
