import { saveAs } from "../../kernel/forms.ts";
import { EventLoop } from "./lcdui/system/EventLoop.ts";
import { EVENTS } from "./lcdui/system/events.ts";
import { LOOK } from "./lcdui/system/Look.ts";
import { PAINTER } from "./lcdui/system/Painter.ts";
import { MEMORY } from "./Memory.ts";
import { LIFECYCLE } from "./midlet/Lifecycle.ts";
import { Phone, type PhoneOptions } from "./Phone.ts";
import { RECORD_STORES } from "./rms/RecordStores.ts";

/** A phone that can run: one that is about to be started, or to have a saved state put in it. */
export class RunningPhone extends Phone {
  constructor(options: PhoneOptions) {
    super(options);
    // Saves that cannot be read refuse the run before it begins.
    RECORD_STORES.of(this);
  }

  /** Starts the phone's own threads, which construct the MIDlet. */
  start(): void {
    // The painter makes its Graphics now, so that it reports to whoever listens from the launch.
    PAINTER.of(this);
    LOOK.of(this);
    this.spawn("system", "system", LIFECYCLE.of(this));
    this.spawn("events", "events", EVENTS.set(this, new EventLoop(this)));
  }

  allocating(bytes: number): void {
    MEMORY.of(this).take(bytes);
  }

  protected afterSlice(): void {
    MEMORY.of(this).afterSlice();
  }
}

// A state is put into a phone that its host has made.
saveAs("Phone", RunningPhone, { version: 1, isAbstract: true });
