import { guardMethodsBeyond } from "../cldc/levels.ts";
import { Platform, type PlatformOptions } from "../cldc/Platform.ts";
import { apisOf } from "./device/apis.ts";
import type { Device } from "./device/Device.ts";
import { propertiesOf } from "./device/properties.ts";
import type { Quirk } from "./device/quirks.ts";
import { applySwitches } from "./device/switches.ts";
import type { RecordStorage } from "./rms/RecordStorage.ts";
import type { Suite } from "./Suite.ts";

export interface PhoneOptions extends Omit<PlatformOptions, "properties" | "apis" | "costs"> {
  readonly device: Device;
  readonly suite: Suite;
  readonly storage: RecordStorage;
}

/**
 * One run of one MIDlet, and what its host gave it. Each subsystem keeps its own state in a `Service`. Two phones share
 * nothing, and a relaunch is a new phone.
 */
export abstract class Phone extends Platform {
  readonly device: Device;
  readonly suite: Suite;
  readonly storage: RecordStorage;

  constructor(options: PhoneOptions) {
    super({
      ...options,
      costs: options.device.pace.costs,
      properties: propertiesOf(options.device),
      apis: apisOf(options.device.platform),
    });
    this.device = applySwitches(options.device, options.suite.attributes);
    this.suite = options.suite;
    this.storage = options.storage;
    guardMethodsBeyond(this.apis);
  }

  hasQuirk(quirk: Quirk): boolean {
    return this.device.quirks.includes(quirk);
  }
}

/** For a form: the `derived` of a class that holds on to its phone. */
export const withPhone = () => ({ phone: Phone.current() });
