import type { ComponentChildren } from "preact";
import type { HandsetKey } from "../input/HeldKeys.ts";
import { LETTERS } from "./Legend.tsx";

/** As much of `HeldKeys` as it takes to draw a key. */
export interface KeysDown {
  readonly down: { readonly value: ReadonlySet<HandsetKey> };
}

const SPOKEN_NAMES: Partial<Record<HandsetKey, string>> = {
  soft1: "left soft key",
  soft2: "right soft key",
  call: "green key",
  end: "red key",
};

export const spokenName = (name: HandsetKey) => SPOKEN_NAMES[name] ?? `${name} ${LETTERS[name] ?? ""}`.trim();

/** What a pointer presses. It is no tab stop, since each key has one of its own on the computer's keyboard. */
export function KeyTarget({ name, keys, children }: { name: HandsetKey; keys: KeysDown; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      role="button"
      aria-label={spokenName(name)}
      data-key={name}
      class={keys.down.value.has(name) ? "key down" : "key"}
    >
      {children}
    </g>
  );
}
