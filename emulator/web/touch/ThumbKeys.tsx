import type { Profile } from "../../handset/profile/Profile.ts";
import { type HandsetKey, type HeldKeys, hasKey } from "../input/HeldKeys.ts";
import { pointerHandlers } from "../input/pointers.ts";
import { spokenName } from "../skin/KeyTarget.tsx";
import { Legend } from "../skin/Legend.tsx";
import { GRID } from "../skin/placeKeys.ts";
import { DirectionPad } from "./DirectionPad.tsx";
import "./ThumbKeys.css";

/** By their place in the layout. A thumb slides between the keys of one group, and never into another. */
const GROUPS: Record<string, readonly HandsetKey[]> = {
  soft1: ["soft1"],
  extras: ["back", "menu", "clear"],
  soft2: ["soft2"],
  digits: GRID,
  fire: ["fire"],
};

/** The keys that this handset has, but for the green and red ones. */
export function ThumbKeys({ profile, keys }: { profile: Profile; keys: HeldKeys }) {
  const words = wordsOf(profile);
  return (
    // iOS shows its magnifier on a double tap or a long press, whatever the styles say.
    <div class="thumb-keys" onTouchStart={(event) => event.preventDefault()}>
      <DirectionPad keys={keys} />
      {Object.entries(GROUPS).map(([group, names]) => (
        <div key={group} class={`thumb-group ${group}`} {...pointerHandlers(keys)}>
          {names
            .filter((name) => hasKey(profile, name))
            .map((name) => (
              <ThumbKey key={name} name={name} keys={keys} word={words[name]} />
            ))}
        </div>
      ))}
    </div>
  );
}

/** What is printed in place of a key's usual legend. A touch handset calls its four digit keys A to D. */
function wordsOf({ screen, keys: { actions } }: Profile): Partial<Record<HandsetKey, string>> {
  const letters = screen.keypad ? (["A", "B", "C", "D"] as const) : [];
  return { fire: "OK", ...Object.fromEntries(letters.map((letter) => [actions[`GAME_${letter}`]?.[0], letter])) };
}

/** It is no tab stop, since each key has one of its own on a keyboard. */
function ThumbKey({ name, keys, word }: { name: HandsetKey; keys: HeldKeys; word?: string }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: a button would take the focus from the game
    <div
      role="button"
      aria-label={word ?? spokenName(name)}
      data-key={name}
      class={keys.down.value.has(name) ? "held" : ""}
    >
      <svg viewBox="-25 -12 50 24" aria-hidden="true">
        {word ? <text class="digit">{word}</text> : <Legend name={name} />}
      </svg>
    </div>
  );
}
