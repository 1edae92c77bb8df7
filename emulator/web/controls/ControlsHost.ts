import type { ReadonlySignal } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import type { HeldKeys } from "../input/HeldKeys.ts";
import type { Typing } from "../input/Typing.ts";
import type { Notices } from "../shell/Notices.ts";
import type { OpenStates } from "../states/openStates.tsx";

/** The keys of a pair of phones. */
export interface PairedKeys {
  readonly second: HeldKeys;
  /** Whether the keyboard works the second. */
  readonly isSecondFocused: boolean;
}

/** As much of the Play view as the controls use. */
export interface ControlsHost {
  readonly profile: Profile;
  readonly game: ReadonlySignal<CatalogEntry | undefined>;
  readonly states: ReadonlySignal<OpenStates | undefined>;
  readonly keys: HeldKeys;
  readonly pairedKeys: PairedKeys | undefined;
  readonly typing: Typing;
  readonly notices: Notices;
  readonly speaker: { unlock(): void };
  fastForward(isOn: boolean): void;
}
