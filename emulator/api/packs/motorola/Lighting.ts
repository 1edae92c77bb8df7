import { declare } from "../../../jvm/declarations/ApiClass.ts";

/** The screen is always lit, so neither call shows. */
export class Lighting {
  static backlightOn(): void {}
  static backlightOff(): void {}
}

declare({
  host: Lighting,
  java: `class com.motorola.multimedia.Lighting @api(motorola)
    static void backlightOn()
    static void backlightOff()`,
});
