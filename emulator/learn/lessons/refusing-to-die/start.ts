import { Command, Display, Form, Gauge, MIDlet, System, type Task, Thread } from "candybar/midp";

export default class Postman extends MIDlet {
  private readonly form = new Form("Postcard");
  private readonly progress = new Gauge("Sending...", false, 100, 0);
  private thread: Thread | null = null;
  private isSending = true;

  constructor() {
    super();
    this.form.append(this.progress);
    this.form.addCommand(new Command("Exit", Command.EXIT, 1));
    this.form.setCommandListener(this);
  }

  startApp(): void {
    Display.getDisplay(this).setCurrent(this.form);
    this.thread = new Thread(this);
    this.thread.start();
  }

  pauseApp(): void {
    this.thread = null;
  }

  destroyApp(unconditional: boolean): void {
    this.thread = null;
    System.out.println(`Goodbye (unconditional: ${unconditional}, sending: ${this.isSending})`);
  }

  /** Exit is the only Command. */
  commandAction(): void {
    this.destroyApp(true);
  }

  *run(): Task {
    while (this.isSending && this.thread === Thread.currentThread()) {
      this.progress.setValue(this.progress.getValue() + 1);
      if (this.progress.getValue() === 100) {
        this.progress.setLabel("Sent!");
        this.isSending = false;
      }
      yield* Thread.sleep(100);
    }
  }
}
