import { computed, signal } from "@preact/signals";
import type { Key } from "../../api/midp/device/keys.ts";
import type { Profile } from "../../handset/profile/Profile.ts";

/** A key on the handset. The green and red ones belong to the phone, and no MIDlet hears them. */
export type HandsetKey = Key | "call" | "end";

export function hasKey(profile: Profile, key: HandsetKey): boolean {
  return key === "call" || key === "end" || key in profile.keys.codes;
}

/** Which keys are down, and what holds each. A key rises only when the last finger or keyboard key lets go of it. */
export class HeldKeys<Held extends string = HandsetKey> {
  readonly #bySource = signal<ReadonlyMap<string, Held>>(new Map());
  readonly down = computed<ReadonlySet<Held>>(() => new Set(this.#bySource.value.values()));

  constructor(private readonly onChange: (key: Held, isDown: boolean) => void) {}

  /** A source holds one key at a time, so this lets go of its last. */
  hold(source: string, key: Held): void {
    if (this.#bySource.value.get(source) === key) return;
    this.release(source);
    const wasDown = this.down.value.has(key);
    this.#bySource.value = new Map(this.#bySource.value).set(source, key);
    if (!wasDown) this.onChange(key, true);
  }

  isHolding(source: string): boolean {
    return this.#bySource.value.has(source);
  }

  release(source: string): void {
    const key = this.#bySource.value.get(source);
    if (!key) return;
    this.#bySource.value = new Map([...this.#bySource.value].filter(([other]) => other !== source));
    if (!this.down.value.has(key)) this.onChange(key, false);
  }

  releaseAll(): void {
    for (const source of this.#bySource.value.keys()) this.release(source);
  }
}
