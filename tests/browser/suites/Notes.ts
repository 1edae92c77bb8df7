import { Command, Display, MIDlet, System, TextBox, TextField } from "candybar/midp";

/** Prints its text when Save is chosen. */
export default class Notes extends MIDlet {
  startApp() {
    const box = new TextBox("Notes", null, 20, TextField.ANY);
    box.addCommand(new Command("Save", Command.OK, 1));
    box.setCommandListener({ commandAction: () => System.out.println(JSON.stringify(box.getString())) });
    Display.getDisplay(this).setCurrent(box);
  }
  pauseApp() {}
  destroyApp() {}
}
