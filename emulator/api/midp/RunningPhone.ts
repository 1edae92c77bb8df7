import { Ui } from "./lcdui/system/Ui.ts";
import { Lifecycle } from "./midlet/Lifecycle.ts";
import { Phone, type PhoneOptions } from "./Phone.ts";
import { RecordStores } from "./rms/RecordStores.ts";

/** A phone with its parts in place and its MIDlet about to be constructed. */
export class RunningPhone extends Phone {
  readonly recordStores: RecordStores;
  readonly lifecycle: Lifecycle;
  readonly ui: Ui;

  constructor(options: PhoneOptions) {
    super(options);
    this.recordStores = new RecordStores(this, options.storage);
    this.lifecycle = new Lifecycle(this);
    this.ui = this.enter(() => new Ui(this));
    this.spawn("system", "system", this.lifecycle);
    this.spawn("events", "events", this.ui.events);
  }
}
