import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { requireApi } from "../../cldc/levels.ts";
import { withChoice } from "./Choice.ts";
import type { Image } from "./Image.ts";
import { Item } from "./Item.ts";
import { ChoiceModel, EXCLUSIVE, MULTIPLE, POPUP } from "./screens/ChoiceModel.ts";
import { ChoiceView } from "./screens/ChoiceView.ts";
import { PopupView } from "./screens/PopupView.ts";

export class ChoiceGroup extends withChoice(Item) {
  /** @internal */
  readonly [internal]: ChoiceView;

  constructor(
    label: string | null,
    choiceType: number,
    stringElements: readonly string[] = [],
    imageElements: readonly (Image | null)[] | null = null,
  ) {
    super();
    const type = asInt(choiceType, "ChoiceGroup");
    if (type === POPUP) requireApi("MIDP 2.0", "Choice.POPUP");
    else if (type !== EXCLUSIVE && type !== MULTIPLE) {
      throw new IllegalArgumentException(`${type} is not a type of ChoiceGroup`);
    }
    const choice = new ChoiceModel(type, stringElements, imageElements);
    this[internal] = new (type === POPUP ? PopupView : ChoiceView)(this, label, choice);
  }
}

declare({
  host: ChoiceGroup,
  java: `class javax.microedition.lcdui.ChoiceGroup extends Item implements Choice
    new(String, int)
    new(String, int, String[], Image[])`,
  saved: { version: 1, fields: { [internal]: "ChoiceView" } },
});
