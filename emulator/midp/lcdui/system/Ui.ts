import type { Phone } from "../../Phone.ts";
import type { Display } from "../Display.ts";
import { EventLoop } from "./EventLoop.ts";
import { KeyCodes } from "./KeyCodes.ts";
import { Keypad } from "./Keypad.ts";
import { Lcd } from "./Lcd.ts";
import { Look } from "./Look.ts";
import { Painter } from "./Painter.ts";
import { Stage } from "./Stage.ts";

/** The phone's side of LCDUI, wired together. */
export class Ui {
  readonly look: Look;
  readonly keyCodes: KeyCodes;
  readonly stage: Stage;
  readonly painter: Painter;
  readonly keypad: Keypad;
  readonly events: EventLoop;
  readonly lcd: Lcd;
  display: Display | undefined;

  constructor(phone: Phone) {
    this.look = new Look(phone.device);
    this.keyCodes = new KeyCodes(phone.device.keys);
    this.stage = new Stage(phone);
    this.painter = new Painter(phone);
    this.keypad = new Keypad(phone);
    this.events = new EventLoop(phone);
    this.lcd = new Lcd(phone);
  }
}
