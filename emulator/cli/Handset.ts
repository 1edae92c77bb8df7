import { Handset as CoreHandset, type HandsetOptions as CoreOptions } from "../handset/Handset.ts";
import { parseProfile } from "../handset/Profile.ts";
import { DEFAULT_DEVICE, findProfile } from "./profiles.ts";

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
}
