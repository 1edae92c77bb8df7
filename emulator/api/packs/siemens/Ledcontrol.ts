import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { LIFECYCLE } from "../../midp/midlet/Lifecycle.ts";
import { Phone } from "../../midp/Phone.ts";

const ORANGE = 0xff6a00;
const SIDES = ["left", "right"] as const;
const PATTERNS = [
  ...["SPEED", "LIGHTHOUSE", "WAVE", "BEAT", "RUNWAY", "TRANCE", "ETERNITY", "STROBO", "LIMELIGHT"],
  ...["NORMAL_BLINKING", "PULSATING", "CONSTANLY_LITEUP", "IDLE"],
];

/** The M55's two lights. Siemens named its patterns without describing them, so each is a steady glow. */
export class Ledcontrol {
  static readonly LED_TOP = 0;
  static readonly LED_BOTTOM = 1;

  static switchON(led: number): void {
    show(led, ORANGE);
  }

  static switchOFF(led: number): void {
    show(led, 0);
  }

  static playPattern(pattern: number): void {
    for (const led of SIDES.keys()) show(led, PATTERNS[pattern] === "IDLE" ? 0 : ORANGE);
  }

  static stopPattern(): void {
    for (const led of SIDES.keys()) show(led, 0);
  }
}

function show(led: number, color: number): void {
  const side = SIDES[led];
  if (side && !LIFECYCLE.current().isInterrupted) Phone.current().trace.record({ type: "lights", side, color });
}

declare({
  host: Object.assign(Ledcontrol, Object.fromEntries(PATTERNS.map((name, value) => [`P_${name}`, value]))),
  java: `class com.siemens.mp.m55.Ledcontrol @api(siemens)
    static void switchON(int)
    static void switchOFF(int)
    static void playPattern(int)
    static void stopPattern()`,
});
