import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { Phone } from "../Phone.ts";
import type { Display } from "./Display.ts";
import { type Signal, sound } from "./screens/signals.ts";

export class AlertType {
  static readonly INFO = AlertType.of({ sign: "i", color: 0x2f74d0, note: 81, duration: 100 });
  static readonly WARNING = AlertType.of({ sign: "!", color: 0xe08a00, note: 72, duration: 250 });
  static readonly ERROR = AlertType.of({ sign: "×", color: 0xd03030, note: 60, duration: 400 });
  static readonly ALARM = AlertType.of({ sign: "!", color: 0xd03030, note: 93, duration: 600 });
  static readonly CONFIRMATION = AlertType.of({ sign: "✓", color: 0x2e9e48, note: 88, duration: 120 });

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
});
