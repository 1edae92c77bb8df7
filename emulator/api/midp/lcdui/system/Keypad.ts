import type { Activity } from "../../../../kernel/Activity.ts";
import { RoutedEvent } from "../../../../kernel/EventQueue.ts";
import { oneOf, saveAs } from "../../../../kernel/forms.ts";
import { Service } from "../../../../kernel/Service.ts";
import { isSoftKey, KEYS, type Key } from "../../device/keys.ts";
import type { Quirk } from "../../device/quirks.ts";
import { LIFECYCLE } from "../../midlet/Lifecycle.ts";
import { type Phone, withPhone } from "../../Phone.ts";
import { commandCall, placeCommands } from "./commands.ts";
import { EVENTS } from "./events.ts";
import { KEY_CODES } from "./KeyCodes.ts";
import { OptionsMenu } from "./OptionsMenu.ts";
import { STAGE } from "./Stage.ts";
import { KEY_PHASES, type KeyPhase, type View } from "./View.ts";

/** Turns keys going down and up into events, and decides who gets each: a menu, a Command or the view. */
export class Keypad {
  /** When the key pressed last repeats next. */
  repeatAt = Infinity;
  private repeating: Key | undefined;
  readonly held = new Set<Key>();
  /** The keys whose press reached the view now shown. Only those repeat and release there. */
  private readonly pressedInView = new Set<Key>();
  /** For `getKeyStates`, which cannot count on the event thread: the keys that went down on this view and still are. */
  private readonly heldInView = new Set<Key>();
  /** A bit for the game action of each key pressed since the last poll. */
  private latched = 0;
  /** Whether the MIDlet has called `getKeyStates`, which the porting lab asks. */
  wasPolled = false;
  /** When a key last went down. */
  pressedAt = 0;

  constructor(private readonly phone: Phone) {}

  down(key: Key): void {
    const { device, clock } = this.phone;
    // A touch phone has no digit keys for a MIDlet, but shows some for a text field.
    const isOnScreen = device.screen.keypad && STAGE.of(this.phone).shown?.takesText;
    if (this.held.has(key) || (KEY_CODES.of(this.phone).codeOfKey(key) === undefined && !isOnScreen)) return;
    this.held.add(key);
    if (STAGE.of(this.phone).shown) {
      this.heldInView.add(key);
      this.latched |= 1 << KEY_CODES.of(this.phone).actionOfKey(key);
    }
    if (device.screen.keypad) STAGE.of(this.phone).lcdChanges++;
    this.repeating = key;
    this.pressedAt = clock.now;
    this.repeatAt = clock.now + (device.keys.repeat?.delay ?? Infinity);
    EVENTS.of(this.phone).post(new RoutedEvent(this, "keyPressed", key));
  }

  up(key: Key): void {
    if (!this.held.delete(key)) return;
    this.heldInView.delete(key);
    if (this.phone.device.screen.keypad) STAGE.of(this.phone).lcdChanges++;
    if (key === this.repeating) this.repeatAt = Infinity;
    EVENTS.of(this.phone).post(new RoutedEvent(this, "keyReleased", key));
  }

  repeat(): void {
    const { device, clock } = this.phone;
    this.repeatAt = clock.now + (device.keys.repeat?.interval ?? Infinity);
    if (this.repeating) EVENTS.of(this.phone).post(new RoutedEvent(this, "keyRepeated", this.repeating));
  }

  forgetPresses(): void {
    this.pressedInView.clear();
    this.heldInView.clear();
    this.latched = 0;
  }

  /** A bit for each game action whose key is down, or has been since the last poll. */
  pollGameKeys(): number {
    const keyCodes = KEY_CODES.of(this.phone);
    let states = this.latched;
    for (const key of this.heldInView) states |= 1 << keyCodes.actionOfKey(key);
    this.latched = 0;
    this.wasPolled = true;
    // Bit 0 stands for the keys with no action.
    return states & ~1;
  }

  takes([phase, key]: readonly unknown[]): boolean {
    return KEY_PHASES.includes(phase as KeyPhase) && KEYS.includes(key as Key);
  }

  route(phase: KeyPhase, key: Key): Activity | undefined {
    const lifecycle = LIFECYCLE.of(this.phone);
    const { menu, shown: view } = STAGE.of(this.phone);
    if (menu || !view) {
      if (menu && phase !== "keyReleased") menu.key(phase, key);
      else if (lifecycle.isParked && phase === "keyPressed") lifecycle.resumeRequest();
      return undefined;
    }
    if (phase === "keyPressed") return this.press(view, key);
    const isKnown = phase === "keyReleased" ? this.pressedInView.delete(key) : this.pressedInView.has(key);
    return isKnown ? view.key(phase, key) : undefined;
  }

  private press(view: View, key: Key): Activity | undefined {
    const { device } = this.phone;
    const menu = key === device.commands.menuKey ? placeCommands(view).menu : [];
    if (menu.length > 0) {
      STAGE.of(this.phone).setMenu(new OptionsMenu(view, menu));
      return undefined;
    }
    if (isSoftKey(key)) {
      const command = placeCommands(view)[key];
      const call = command && commandCall(view, command);
      if (call) EVENTS.of(this.phone).post(call);
      if (command && !this.hasQuirk("commands-also-send-keys")) return undefined;
      if (this.hasQuirk("soft-keys-need-commands")) return undefined;
      if (this.hasQuirk("soft-keys-need-full-screen") && (!view.fullScreen || view.commands.length > 0))
        return undefined;
    }
    if (!(isSoftKey(key) && this.hasQuirk("soft-keys-never-release"))) this.pressedInView.add(key);
    return view.key("keyPressed", key);
  }

  /** A quirk of the keys goes with their codes, since the porting lab lends a phone another's. */
  hasQuirk(quirk: Quirk): boolean {
    return KEY_CODES.of(this.phone).device.quirks.includes(quirk);
  }
}

export const KEYPAD = new Service((phone: Phone) => new Keypad(phone), { id: "keypad", type: "Keypad" });

const KEY = oneOf(KEYS);

saveAs("Keypad", Keypad, {
  version: 2,
  fields: {
    repeatAt: "time",
    repeating: `${KEY}?`,
    held: `Set<${KEY}>`,
    pressedInView: `Set<${KEY}>`,
    heldInView: `Set<${KEY}>`,
    latched: "int",
    wasPolled: "boolean",
    pressedAt: "count",
  },
  upgrade: (values) => void values.push(0),
  derived: withPhone,
});
