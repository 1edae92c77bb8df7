import { Activity } from "../../../kernel/Activity.ts";
import type { Key } from "../../device/keys.ts";
import type { Phone } from "../../Phone.ts";
import { commandCall, placeCommands } from "./commands.ts";
import { OptionsMenu } from "./OptionsMenu.ts";
import type { KeyPhase } from "./View.ts";

/** Turns keys going down and up into events, and decides who gets each: a menu, a Command or the view. */
export class Keypad {
  /** When the key pressed last repeats next. */
  repeatAt = Infinity;
  private repeating: Key | undefined;
  private readonly held = new Set<Key>();
  /** The keys whose press reached the view now shown. Only those repeat and release there. */
  private readonly pressedInView = new Set<Key>();

  constructor(private readonly phone: Phone) {}

  down(key: Key): void {
    const { device, clock, ui } = this.phone;
    if (this.held.has(key) || device.keys.codes[key] === undefined) return;
    this.held.add(key);
    this.repeating = key;
    this.repeatAt = clock.now + (device.keys.repeat?.delay ?? Infinity);
    ui.events.post(new KeyEvent(this, "keyPressed", key));
  }

  up(key: Key): void {
    if (!this.held.delete(key)) return;
    if (key === this.repeating) this.repeatAt = Infinity;
    this.phone.ui.events.post(new KeyEvent(this, "keyReleased", key));
  }

  repeat(): void {
    const { device, clock, ui } = this.phone;
    this.repeatAt = clock.now + (device.keys.repeat?.interval ?? Infinity);
    if (this.repeating) ui.events.post(new KeyEvent(this, "keyRepeated", this.repeating));
  }

  forgetPresses(): void {
    this.pressedInView.clear();
  }

  route(phase: KeyPhase, key: Key): Activity | undefined {
    const { lifecycle, ui, device } = this.phone;
    const { menu, shown: view } = ui.stage;
    if (menu || !view) {
      if (menu && phase !== "keyReleased") menu.key(phase, key);
      else if (lifecycle.isParked && phase === "keyPressed") lifecycle.resumeRequest();
      return undefined;
    }
    if (phase === "keyPressed") {
      const placed = placeCommands(view.commands, device.commands);
      if (key === device.commands.menuKey && placed.menu.length > 0) {
        ui.stage.setMenu(new OptionsMenu(view, placed.menu));
        return undefined;
      }
      const command = key === "soft1" || key === "soft2" ? placed[key] : undefined;
      if (command) return commandCall(view, command);
      this.pressedInView.add(key);
    }
    const isKnown = phase === "keyReleased" ? this.pressedInView.delete(key) : this.pressedInView.has(key);
    return isKnown ? view.key(phase, key) : undefined;
  }
}

/** Routed when its turn comes, not when it is posted, since the screen may change in between. */
class KeyEvent extends Activity {
  private routed = false;

  constructor(
    private readonly keypad: Keypad,
    private readonly phase: KeyPhase,
    private readonly key: Key,
  ) {
    super();
  }

  resume(): Activity | undefined {
    if (this.routed) return undefined;
    this.routed = true;
    return this.keypad.route(this.phase, this.key);
  }
}
