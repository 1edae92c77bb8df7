import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { withChoice } from "./Choice.ts";
import { Command } from "./Command.ts";
import type { Image } from "./Image.ts";
import { Screen } from "./Screen.ts";
import { ChoiceModel, EXCLUSIVE, IMPLICIT } from "./screens/ChoiceModel.ts";
import { ListView } from "./screens/ListView.ts";

export class List extends withChoice(Screen) {
  // Frozen, since every phone shares it.
  static readonly SELECT_COMMAND: Command = Object.freeze(new Command("", Command.SCREEN, 0));

  /** @internal */
  readonly [internal]: ListView;

  constructor(
    title: string | null,
    listType: number,
    stringElements: readonly string[] = [],
    imageElements: readonly (Image | null)[] | null = null,
  ) {
    super();
    const type = asInt(listType, "List");
    if (type < EXCLUSIVE || type > IMPLICIT) throw new IllegalArgumentException(`${type} is not a type of List`);
    this[internal] = new ListView(this, new ChoiceModel(type, stringElements, imageElements), List.SELECT_COMMAND);
    this[internal].title = title;
  }

  /** The Command that selecting an element of an IMPLICIT list sends. Any but SELECT_COMMAND is added to the list too. */
  setSelectCommand(command: Command | null): void {
    if (this[internal].choice.type !== IMPLICIT) return;
    this[internal].selectCommand = command;
    if (command && command !== List.SELECT_COMMAND) super.addCommand(command);
  }

  removeCommand(command: Command | null): void {
    if (command === this[internal].selectCommand) this[internal].selectCommand = null;
    super.removeCommand(command);
  }
}

declare({
  host: List,
  java: `class javax.microedition.lcdui.List extends Screen implements Choice
    static final Command SELECT_COMMAND
    new(String, int)
    new(String, int, String[], Image[])
    void removeCommand(Command)
    void setSelectCommand(Command) @api(MIDP 2.0)`,
  saved: { version: 1, fields: { [internal]: "ListView" } },
});
