import {
  Command,
  Display,
  Form,
  Gauge,
  MIDlet,
  MIDletStateChangeException,
  System,
  type Task,
  Thread,
} from "candybar/midp";

export default class Postman extends MIDlet {
  private readonly form = new Form("Postcard");
  private readonly progress = new Gauge("Sending...", false, 100, 0);
  private isSending = true;

  constructor() {
    super();
    this.form.append(this.progress);
    this.form.addCommand(new Command("Exit", Command.EXIT, 1));
    this.form.setCommandListener(this);
    new Thread(this).start();
  }

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.form);
  }

  pauseApp(): void {}

  destroyApp(unconditional: boolean): void {
    if (!unconditional && this.isSending) throw new MIDletStateChangeException("still sending");
    System.out.println(`Goodbye (unconditional: ${unconditional}, sending: ${this.isSending})`);
  }

  /** Exit is the only Command. */
  commandAction(): void {
    this.destroyApp(true);
    this.notifyDestroyed();
  }

  *run(): Task {
    for (let percent = 1; percent <= 100; percent++) {
      yield* Thread.sleep(100);
      this.progress.setValue(percent);
    }
    this.progress.setLabel("Sent!");
    this.isSending = false;
  }
}
