import { saveAs } from "../../../../kernel/forms.ts";
import type { Key } from "../../device/keys.ts";
import type { Command } from "../Command.ts";
import type { Displayable } from "../Displayable.ts";
import type { KeyPhase } from "../system/View.ts";
import { type ChoiceModel, IMPLICIT } from "./ChoiceModel.ts";
import { ChoiceView } from "./ChoiceView.ts";
import type { Direction } from "./ItemView.ts";
import { ScreenView } from "./ScreenView.ts";

export class ListView extends ScreenView {
  private readonly rows: ChoiceView;

  constructor(
    list: Displayable,
    readonly choice: ChoiceModel,
    public selectCommand: Command | null,
  ) {
    super(list);
    this.rows = new Rows(this);
    this.insert(0, this.rows);
  }

  changed(): void {
    super.changed();
    this.rows.changed();
  }
}

export class Rows extends ChoiceView {
  constructor(private readonly list: ListView) {
    super(null, null, list.choice);
  }

  /** As in a game, 2 and 8 move and 5 selects. */
  key(phase: KeyPhase, key: Key): boolean {
    if (phase === "keyReleased") return false;
    if (key === "2" || key === "8") return this.traverse(key === "2" ? "up" : "down");
    if (key === "5" && phase === "keyPressed") this.select();
    return key === "5";
  }

  /** Up and down go round. Left and right jump by about a screen. */
  traverse(direction: Direction): boolean {
    const { choice } = this;
    const { highlighted, size } = choice;
    if (size === 0) return false;
    const sign = direction === "up" || direction === "left" ? -1 : 1;
    const jump = sign * Math.max(1, Math.floor(this.list.body.height / this.look.rowHeight));
    if (direction === "up" || direction === "down") choice.highlighted = (highlighted + sign + size) % size;
    else choice.highlighted = Math.max(0, Math.min(highlighted + jump, size - 1));
    return true;
  }

  select(): void {
    const { list, choice } = this;
    if (choice.type !== IMPLICIT) choice.toggle();
    else if (list.selectCommand && choice.size > 0) list.call(list.commandCall(list.selectCommand));
  }
}

saveAs("ListView", ListView, {
  version: 1,
  fields: { choice: "ChoiceModel", selectCommand: "Command|null", rows: "Rows" },
});

saveAs("Rows", Rows, { version: 1, fields: { list: "ListView" } });
