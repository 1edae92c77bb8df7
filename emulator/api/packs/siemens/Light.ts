import { declare } from "../../../jvm/declarations/ApiClass.ts";

/** The screen is always lit, so neither call shows. */
export class Light {
  static setLightOn(): void {}
  static setLightOff(): void {}
}

declare({
  host: Light,
  java: `class com.siemens.mp.game.Light @api(siemens)
    new()
    static void setLightOn()
    static void setLightOff()`,
});
