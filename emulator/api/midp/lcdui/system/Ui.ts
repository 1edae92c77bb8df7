import { Int } from "../../../cldc/Int.ts";
import type { Phone } from "../../Phone.ts";
import { Command } from "../Command.ts";
import type { Display } from "../Display.ts";
import { EventLoop } from "./EventLoop.ts";
import { KeyCodes } from "./KeyCodes.ts";
import { Keypad } from "./Keypad.ts";
import { Lcd } from "./Lcd.ts";
import { Look } from "./Look.ts";
import { Painter } from "./Painter.ts";
import { Stage } from "./Stage.ts";
import { Touch } from "./Touch.ts";

/** The phone's side of LCDUI, wired together. */
export class Ui {
  readonly look: Look;
  /** The porting lab swaps this, to learn whether a key would work with another phone's code. */
  keyCodes: KeyCodes;
  readonly stage: Stage;
  readonly painter: Painter;
  readonly keypad: Keypad;
  readonly events: EventLoop;
  readonly lcd: Lcd;
  readonly touch: Touch;
  /** The Exit that some phones add to every screen's Commands. */
  readonly systemExit: Command | undefined;
  display: Display | undefined;

  constructor(phone: Phone) {
    this.look = new Look(phone.device);
    this.keyCodes = new KeyCodes(phone.device);
    this.stage = new Stage(phone);
    this.painter = new Painter(phone);
    this.keypad = new Keypad(phone);
    this.events = new EventLoop(phone);
    this.lcd = new Lcd(phone);
    this.touch = new Touch(phone);
    if (phone.hasQuirk("exit-command-added")) this.systemExit = new Command("Exit", Command.EXIT, Int.MAX_VALUE);
  }
}
