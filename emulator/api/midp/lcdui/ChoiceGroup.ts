import { asInt } from "../../cldc/arguments.ts";
import { internal } from "../../cldc/internal.ts";
import { IllegalArgumentException } from "../../cldc/lang/exceptions.ts";
import { requireApi } from "../../cldc/requireApi.ts";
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
