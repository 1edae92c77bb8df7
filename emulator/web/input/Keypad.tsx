import { Icon, keepFocus } from "../shell/IconButton.tsx";
import type { HandsetKey, HeldKeys } from "./HeldKeys.ts";
import { pointerHandlers } from "./pointers.ts";
import "./Keypad.css";

type Cap = readonly [key: HandsetKey, name: string, legend: string, shortcut?: string];

const digit = (key: HandsetKey): Cap => [key, key, key];

/** The keys of every phone together, row by row: three columns to steer with, and three of digits. */
const CAPS: readonly (readonly Cap[])[] = [
  [
    ["soft1", "Left soft key", "L", "Q"],
    ["up", "Up", "▲"],
    ["soft2", "Right soft key", "R", "W"],
    ...(["1", "2", "3"] as const).map(digit),
  ],
  [["left", "Left", "◀"], ["fire", "Fire", "●"], ["right", "Right", "▶"], ...(["4", "5", "6"] as const).map(digit)],
  [
    ["call", "Green key: incoming call", "", "C"],
    ["down", "Down", "▼"],
    ["end", "Red key", "", "Esc"],
    ...(["7", "8", "9"] as const).map(digit),
  ],
  [
    ["back", "Back", "↩", "B"],
    ["menu", "Menu", "≡", "M"],
    ["clear", "Clear", "⌫"],
    ["*", "*", "*", "-"],
    digit("0"),
    ["#", "#", "#", "="],
  ],
];

export function nameOf(key: HandsetKey): string {
  return CAPS.flat().find(([candidate]) => candidate === key)?.[1] ?? key;
}

const isActivation = ({ key }: KeyboardEvent) => key === "Enter" || key === " ";

export function Keypad({ keys }: { keys: HeldKeys }) {
  const release = () => keys.release("focused key");
  return (
    <div class="caps" {...pointerHandlers(keys)}>
      {CAPS.flat().map(([key, name, legend, shortcut]) => (
        <button
          type="button"
          key={key}
          class={keys.down.value.has(key) ? "cap down" : "cap"}
          data-key={key}
          data-shortcut={shortcut}
          aria-label={name}
          title={name}
          onMouseDown={keepFocus}
          onKeyDown={(event) => isActivation(event) && keys.hold("focused key", key)}
          onKeyUp={release}
          onBlur={release}
        >
          {legend || <Icon name={key === "call" ? "call" : "hangUp"} />}
        </button>
      ))}
    </div>
  );
}
