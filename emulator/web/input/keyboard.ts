import type { HeldKeys } from "./HeldKeys.ts";
import { KEY_MAP } from "./keyMap.ts";
import { type Typing, textOfKey } from "./Typing.ts";

const PAGE_FIELDS = "input, select, textarea:not(.typing-bar *), [contenteditable]";
const PAGE_BUTTONS = "button, a, summary";
const PRESSES_BUTTONS = /Enter|Space/;

export type Holder<Held extends string> = Pick<HeldKeys<Held>, "hold" | "isHolding" | "release" | "releaseAll">;

/** Lets the computer's keyboard press the phone's keys, by the default map. */
export function attachKeyboard(keys: HeldKeys, typing?: Typing): void {
  attachMappedKeyboard(keys, (code) => KEY_MAP.get(code), typing);
}

/** Holds what each key means, wherever the page's own controls have no use for the key. */
export function attachMappedKeyboard<Held extends string>(
  keys: Holder<Held>,
  meaningOf: (code: string) => Held | undefined,
  typing?: Typing,
): void {
  if (typing) attachClipboard(typing);
  addEventListener("keydown", (event) => {
    if (isTakenByPage() || event.isComposing) return;
    // A key that was already working the keypad when the field appeared must not fill it.
    const text = typing?.isOn && !keys.isHolding(event.code) ? textOfKey(event) : undefined;
    if (text !== undefined && !(text === " " && isFocused(PAGE_BUTTONS))) {
      if (text === "") return;
      event.preventDefault();
      if (isFocused(PAGE_BUTTONS)) takeFocusFromControls();
      return typing?.type(text);
    }
    // An input method has taken the key.
    if (event.key === "Process") return;
    const key = meaningOf(event.code);
    if (!key || event.ctrlKey || event.altKey || event.metaKey) return;
    if (PRESSES_BUTTONS.test(event.code) && isFocused(PAGE_BUTTONS)) return;
    event.preventDefault();
    // The phone repeats a held key by itself.
    if (event.repeat) return;
    takeFocusFromControls();
    keys.hold(event.code, key);
  });
  addEventListener("keyup", (event) => {
    keys.release(event.code);
    // macOS never reports the release of a key that rises while Command is down.
    if (event.key === "Meta") keys.releaseAll();
  });
  addEventListener("blur", () => keys.releaseAll());
}

function attachClipboard(typing: Typing): void {
  addEventListener("paste", (event) => {
    if (!typing.isOn || isTakenByPage()) return;
    event.preventDefault();
    typing.type(event.clipboardData?.getData("text/plain") ?? "");
  });
  addEventListener("copy", (event) => {
    const text = typing.field.value?.text;
    if (!text || isTakenByPage() || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    typing.message.value = "Copied.";
  });
}

/** Whoever plays wants the next Enter to reach the phone, not the button that they last used. */
export function takeFocusFromControls(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export const isDialogOpen = () => document.querySelector("dialog:modal") !== null;

const isTakenByPage = () => isFocused(PAGE_FIELDS) || isDialogOpen();

function isFocused(selector: string): boolean {
  return document.activeElement?.matches(selector) ?? false;
}
