import { Display, Form, MIDlet, System } from "candybar/midp";

export default class Settings extends MIDlet {
  private form: Form | null = null;

  startApp(): void {
    if (!this.form) {
      const line = `Lives: ${this.getAppProperty("lives")}`;
      System.out.println(line);
      this.form = new Form("New game");
      this.form.append(line);
    }
    Display.getDisplay(this).setCurrent(this.form);
  }

  pauseApp(): void {}

  destroyApp(): void {}
}
