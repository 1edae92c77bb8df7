import { signal } from "@preact/signals";
import { HeldKeys, hasKey } from "../input/HeldKeys.ts";
import { attachMappedKeyboard, type Holder } from "../input/keyboard.ts";
import {
  type Action,
  type Bindings,
  type Control,
  DEFAULT_KEYBOARD,
  isAction,
  PAD,
  SECOND_PAD,
  STORAGE_KEY,
} from "./Control.ts";
import type { ControlsHost } from "./ControlsHost.ts";
import type { CustomControls } from "./CustomControls.tsx";
import { askForLayout } from "./keyCaps.ts";

/** Takes what the keyboard and gamepads hold to the phone's keys, or to the page's actions. */
export class Controls implements Holder<Control> {
  /** Downloaded once there is a gamepad, a stored key or a wish for one. */
  readonly custom = signal<CustomControls | undefined>(undefined);
  readonly isEditing = signal(false);
  readonly #actions = new HeldKeys<Action>((action, isDown) =>
    action === "fastForward" ? this.player.fastForward(isDown) : this.player.states.value?.act(action, isDown),
  );

  constructor(private readonly player: ControlsHost) {}

  get keyboard(): Bindings {
    return this.custom.value?.mapping.value.keyboard ?? DEFAULT_KEYBOARD;
  }

  attach(): void {
    attachMappedKeyboard(this, (code) => this.keyboard.get(code), this.player.typing);
    void askForLayout();
    addEventListener("gamepadconnected", () => this.#load());
    try {
      if (localStorage.getItem(STORAGE_KEY)) void this.#load();
    } catch {
      // Where storage is denied, no keys are stored.
    }
  }

  async edit(): Promise<void> {
    await this.#load();
    this.isEditing.value = this.custom.value !== undefined;
  }

  /** Whether the control does anything on this phone, in this game. */
  isUsable(control: Control): boolean {
    const { profile, states } = this.player;
    return isAction(control) ? control === "fastForward" || states.value !== undefined : hasKey(profile, control);
  }

  hold(source: string, control: Control): void {
    if (isAction(control)) this.#actions.hold(source, control);
    else this.#keysFor(source).hold(source, control);
  }

  isHolding(source: string): boolean {
    return this.#holders.some((holder) => holder.isHolding(source));
  }

  release(source: string): void {
    for (const holder of this.#holders) holder.release(source);
  }

  releaseAll(): void {
    for (const holder of this.#holders) holder.releaseAll();
  }

  get #holders() {
    const { keys, pairedKeys } = this.player;
    return [this.#actions, keys, ...(pairedKeys ? [pairedKeys.second] : [])];
  }

  /** Each gamepad has its phone, and the keyboard follows the focus. */
  #keysFor(source: string): HeldKeys {
    const { keys, pairedKeys } = this.player;
    const isSecond = source.startsWith(SECOND_PAD) || (pairedKeys?.isSecondFocused && !source.startsWith(PAD));
    return isSecond && pairedKeys ? pairedKeys.second : keys;
  }

  async #load(): Promise<void> {
    const loaded = await import("./CustomControls.tsx").catch(() =>
      this.player.notices.add("Your controls could not be downloaded", "Reload the page to try again."),
    );
    if (loaded) this.custom.value ??= new loaded.CustomControls(this.player, this);
  }
}
