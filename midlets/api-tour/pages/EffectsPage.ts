import { List } from "candybar/midp";
import { Page } from "../Page.ts";

export class EffectsPage extends Page {
  readonly screen = new List("Vibra, light", List.IMPLICIT, ["Vibrate", "Flash the light"], null);

  commandAction(): void {
    // Both return at once, and say whether the phone can do it.
    const works = this.screen.getSelectedIndex() === 0 ? this.display.vibrate(500) : this.display.flashBacklight(1500);
    if (!works) this.screen.setTitle("Not supported");
  }
}
