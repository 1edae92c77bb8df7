import type { ComponentChildren } from "preact";
import { takeFocusFromControls } from "../../input/keyboard.ts";
import { keepFocus } from "../../shell/IconButton.tsx";

interface Props {
  children: ComponentChildren;
  hint?: string;
  class?: string;
  isOff?: boolean;
  onPress(): void;
}

/** For a button's `mousedown`, so that the next Enter reaches the phone. */
export function leaveKeysToPhone(event: Event): void {
  keepFocus(event);
  takeFocusFromControls();
}

/** A button that leaves the keyboard to the phone when clicked, and keeps the focus when a press switches it off. */
export function Action({ children, hint, class: kind = "", isOff, onPress }: Props) {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      title={hint}
      aria-disabled={isOff}
      onMouseDown={leaveKeysToPhone}
      onClick={() => isOff || onPress()}
    >
      {children}
    </button>
  );
}
