import { Command, Display, Form, MIDlet, PushRegistry, RecordStore, System } from "candybar/midp";

const BREW_MS = 5000;

export default class Main extends MIDlet {
  private readonly form = new Form("Tea");

  constructor() {
    super();
    this.form.addCommand(new Command("Brew", Command.OK, 1));
    this.form.setCommandListener(this);
  }

  startApp(): void {
    if (this.takeNote()) this.say("The tea is ready");
    else if (PushRegistry.listConnections(true).length > 0) this.say("Someone wants tea");
    else this.say("Choose Brew");
    Display.getDisplay(this).setCurrent(this.form);
  }

  pauseApp(): void {}

  destroyApp(): void {}

  /** Brew is the only Command. */
  commandAction(): void {
    this.leaveNote();
    PushRegistry.registerAlarm("Main", System.currentTimeMillis() + BREW_MS);
    this.notifyDestroyed();
  }

  say(words: string): void {
    System.out.println(words);
    this.form.deleteAll();
    this.form.append(words);
  }

  /** Fields end with the MIDlet, so its note to itself is a record store. */
  private leaveNote(): void {
    RecordStore.openRecordStore("brewing", true).closeRecordStore();
  }

  private takeNote(): boolean {
    if (RecordStore.listRecordStores() === null) return false;
    RecordStore.deleteRecordStore("brewing");
    return true;
  }
}
