import type { ReadonlySignal } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import type { HeldKeys } from "../input/HeldKeys.ts";
import type { TouchInput } from "../input/touchScreen.ts";
import type { Frame } from "../phone/protocol.ts";
import type { Effects } from "../skin/Effects.ts";
import type { SettingsStore } from "../storage/SettingsStore.ts";

/** What it takes to draw a phone and work it. */
export interface Seat {
  readonly profile: Profile;
  /** There is none in the games menu, which can be clicked on any phone. */
  readonly game: ReadonlySignal<Pick<CatalogEntry, "name"> | undefined>;
  readonly frame: ReadonlySignal<Frame | undefined>;
  readonly isClosed: ReadonlySignal<boolean>;
  readonly keys: HeldKeys;
  readonly effects: Effects;
  readonly settings: SettingsStore;
  toggleFlip(): void;
  touch(input: TouchInput): void;
}
