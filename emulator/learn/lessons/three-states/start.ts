import { Display, Form, MIDlet, System } from "candybar/midp";

export default class Diary extends MIDlet {
  private readonly page = new Form("Dear diary");

  constructor() {
    super();
    this.note("born");
  }

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.page);
    this.note("active");
  }

  pauseApp(): void {}

  destroyApp(): void {}

  private note(word: string): void {
    System.out.println(word);
    this.page.append(`I am ${word}.\n`);
  }
}
