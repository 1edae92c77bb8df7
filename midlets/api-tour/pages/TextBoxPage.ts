import { Command, TextBox, TextField } from "candybar/midp";
import { Page } from "../Page.ts";

const COUNT = new Command("Count", Command.OK, 1);

/** Text goes in by multi-tap, from the computer's keyboard, or by paste. */
export class TextBoxPage extends Page {
  readonly screen = new TextBox("TextBox", "", 160, TextField.ANY | TextField.INITIAL_CAPS_SENTENCE);

  start(): void {
    this.screen.addCommand(COUNT);
  }

  commandAction(): void {
    this.screen.setTitle(`${this.screen.size()} of ${this.screen.getMaxSize()}`);
  }
}
