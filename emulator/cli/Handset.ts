import {
  Handset as CoreHandset,
  type HandsetOptions as CoreOptions,
  type SuiteParts,
  suiteOf,
} from "../handset/Handset.ts";
import { parseProfile } from "../handset/Profile.ts";
import { DEFAULT_DEVICE } from "../handset/profiles.ts";
import type { MIDlet } from "../midp/midlet/MIDlet.ts";
import type { Suite } from "../midp/Suite.ts";
import { findProfile } from "./profiles.ts";
import { withGlyphs } from "./withGlyphs.ts";

export interface HandsetOptions extends Omit<CoreOptions, "device"> {
  /** A profile's id, or a profile as its JSON file has it. */
  readonly device?: string | object;
}

/** The headless phone that `candybar` exports, which also knows the built-in profiles by their ids. */
export class Handset extends CoreHandset {
  constructor({ device = DEFAULT_DEVICE, ...options }: HandsetOptions = {}) {
    super({
      ...options,
      device: typeof device === "string" ? findProfile(device) : parseProfile(device, "the profile"),
    });
  }

  override launch(what: Suite | (new () => MIDlet), parts: SuiteParts = {}): void {
    super.launch(typeof what === "function" ? withGlyphs(suiteOf(what, parts), [String(what)]) : what);
  }
}
