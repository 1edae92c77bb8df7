import type { HeldKeys } from "./HeldKeys.ts";
import { KEY_MAP } from "./keyMap.ts";

/** Lets the computer's keyboard press the phone's keys, wherever the page's own controls have no use for them. */
export function attachKeyboard(keys: HeldKeys): void {
  addEventListener("keydown", (event) => {
    const key = KEY_MAP.get(event.code);
    if (!key || event.ctrlKey || event.altKey || event.metaKey) return;
    if (isFocused("input, select, textarea, [contenteditable]")) return;
    if (key === "fire" && isFocused("button, a, summary")) return;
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

/** Whoever plays wants the next Enter to reach the phone, not the button that they last used. */
export function takeFocusFromControls(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function isFocused(selector: string): boolean {
  return document.activeElement?.matches(selector) ?? false;
}
