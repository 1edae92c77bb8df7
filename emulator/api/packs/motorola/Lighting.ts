/** The screen is always lit, so neither call shows. */
export class Lighting {
  static backlightOn(): void {}
  static backlightOff(): void {}
}
