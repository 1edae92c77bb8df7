import { Command, Form, StringItem } from "candybar/midp";
import { Page } from "../Page.ts";

const COMMANDS = [
  new Command("OK", Command.OK, 1),
  new Command("Save", "Save a copy", Command.SCREEN, 2),
  new Command("Rename", Command.SCREEN, 3),
  new Command("Help", Command.HELP, 4),
];

/** A MIDlet gives each Command a type and a priority, and the phone decides where it goes. */
export class CommandsPage extends Page {
  private readonly chosen = new StringItem("Chosen", "nothing yet");
  readonly screen = new Form("Commands", [
    this.chosen,
    new StringItem("Where", "Commands that find no soft key go in the options menu."),
  ]);

  start(): void {
    for (const command of COMMANDS) this.screen.addCommand(command);
  }

  commandAction(command: Command): void {
    this.chosen.setText(command.getLabel());
  }
}
