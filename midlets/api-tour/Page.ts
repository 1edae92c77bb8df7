import { type Command, Display, type Displayable, type MIDlet } from "candybar/midp";

/** One example. It is made afresh each time that it is opened. */
export abstract class Page {
  abstract readonly screen: Displayable;
  readonly display: Display;

  constructor(readonly midlet: MIDlet) {
    this.display = Display.getDisplay(midlet);
  }

  /** Called on opening, and after each pause. Threads, timers and players begin here. */
  start(): void {}

  /** Called on leaving, and at each pause. */
  stop(): void {}

  /** Hears each of the screen's commands but Back. */
  commandAction(_command: Command): void {}
}
