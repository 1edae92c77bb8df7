/** The screen is always lit, so neither call shows. */
export class Light {
  static setLightOn(): void {}
  static setLightOff(): void {}
}
