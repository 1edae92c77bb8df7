import { Platform, type PlatformOptions } from "../cldc/Platform.ts";
import type { Device } from "./device/Device.ts";
import type { RecordStorage } from "./rms/RecordStorage.ts";
import type { Suite } from "./Suite.ts";

export interface PhoneOptions extends Omit<PlatformOptions, "properties"> {
  readonly device: Device;
  readonly suite: Suite;
  readonly storage: RecordStorage;
}

/** Everything about one run of one MIDlet. Two phones share nothing, and a relaunch is a new phone. */
export class Phone extends Platform {
  readonly device: Device;
  readonly suite: Suite;

  constructor(options: PhoneOptions) {
    super({ ...options, properties: options.device.properties });
    this.device = options.device;
    this.suite = options.suite;
  }
}
