import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { Phone } from "../Phone.ts";
import type { Display } from "./Display.ts";
import { SIGNALS, type Signal, sound } from "./screens/signals.ts";

export class AlertType {
  static readonly INFO = AlertType.of(SIGNALS.INFO);
  static readonly WARNING = AlertType.of(SIGNALS.WARNING);
  static readonly ERROR = AlertType.of(SIGNALS.ERROR);
  static readonly ALARM = AlertType.of(SIGNALS.ALARM);
  static readonly CONFIRMATION = AlertType.of(SIGNALS.CONFIRMATION);

  /** @internal A MIDlet's own types have none. */
  [internal]: Signal | undefined;

  protected constructor() {}

  /** Frozen, since every phone shares it. */
  private static of(signal: Signal): AlertType {
    const type = new AlertType();
    type[internal] = signal;
    return Object.freeze(type);
  }

  /** Returns at once, and says whether there was a sound to play. */
  playSound(display: Display): boolean {
    notNull(display, "display");
    const signal = this[internal];
    if (signal) sound(Phone.current(), signal);
    return signal !== undefined;
  }
}

declare({
  host: AlertType,
  java: `class javax.microedition.lcdui.AlertType
    static final AlertType INFO, WARNING, ERROR, ALARM, CONFIRMATION
    protected new()
    boolean playSound(Display)`,
  saved: {
    version: 1,
    derived: () => ({ [internal]: undefined }),
  },
});
