import { isPageField, takeFocusFromControls } from "../input/keyboard.ts";
import type { Typing } from "../input/Typing.ts";
import type { SaveStates } from "./SaveStates.ts";

export const STATE_LEGEND = [
  { name: "Quick save and quick load", caps: ["S", "L"] },
  { name: "Rewind (hold)", caps: ["R"] },
];

/** Listens until `signal` aborts. While the phone has a text field, these keys are letters. */
export function attachStateKeys(states: SaveStates, typing: Typing, signal: AbortSignal): void {
  const actions = new Map<string, () => unknown>([
    ["KeyS", () => states.save("quick")],
    ["KeyL", () => states.load("quick")],
    ["KeyR", () => states.move("rewind")],
  ]);
  const onKeyDown = (event: KeyboardEvent) => {
    const action = actions.get(event.code);
    if (!action || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
    if (typing.isOn || isPageField() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    takeFocusFromControls();
    action();
  };
  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", ({ code }) => code === "KeyR" && states.stopRewinding(), { signal });
  addEventListener("blur", () => states.stopRewinding(), { signal });
}
