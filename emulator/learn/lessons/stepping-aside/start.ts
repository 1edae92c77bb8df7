import { Command, Display, Form, MIDlet, StringItem, System, type Task, Thread, Timer, TimerTask } from "candybar/midp";

class Ring extends TimerTask {
  constructor(private readonly midlet: EggTimer) {
    super();
  }

  run(): void {
    this.midlet.ring();
  }
}

export default class EggTimer extends MIDlet {
  private readonly form = new Form("Egg timer");
  private readonly egg = new StringItem("Egg: ", "raw");
  private readonly counter = new StringItem("Count: ", "0");
  private thread: Thread | null = null;
  private alarm: Timer | null = null;
  private count = 0;

  constructor() {
    super();
    this.form.append(this.egg);
    this.form.append(this.counter);
    this.form.addCommand(new Command("Boil", Command.OK, 1));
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

  destroyApp(): void {
    this.thread = null;
    this.alarm?.cancel();
  }

  /** Boil is the only Command. */
  commandAction(): void {
    this.egg.setText("boiling");
    this.alarm?.cancel();
    this.alarm = new Timer();
    this.alarm.schedule(new Ring(this), 5000);
    this.notifyPaused();
  }

  ring(): void {
    this.alarm?.cancel();
    this.egg.setText("ready!");
    System.out.println("The egg is ready.");
  }

  *run(): Task {
    while (this.thread === Thread.currentThread()) {
      this.counter.setText(String(this.count++));
      yield* Thread.sleep(500);
    }
  }
}
