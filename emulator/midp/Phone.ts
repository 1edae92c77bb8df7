import { Platform, type PlatformOptions } from "../cldc/Platform.ts";
import type { LimitCode } from "../kernel/TraceEvent.ts";
import type { Device } from "./device/Device.ts";
import type { Font } from "./lcdui/Font.ts";
import type { Ui } from "./lcdui/system/Ui.ts";
import type { Lifecycle } from "./midlet/Lifecycle.ts";
import type { RecordStorage } from "./rms/RecordStorage.ts";
import type { RecordStores } from "./rms/RecordStores.ts";
import type { Suite } from "./Suite.ts";

export interface PhoneOptions extends Omit<PlatformOptions, "properties"> {
  readonly device: Device;
  readonly suite: Suite;
  readonly storage: RecordStorage;
  /** Whether the device's limits bite, or are only reported. */
  readonly strict: boolean;
}

/**
 * Everything about one run of one MIDlet. Two phones share nothing, and a relaunch is a new phone. `RunningPhone`
 * supplies the parts, since they need this class in their turn.
 */
export abstract class Phone extends Platform {
  readonly device: Device;
  readonly suite: Suite;
  readonly strict: boolean;
  readonly fonts = new Map<number, Font>();
  abstract readonly recordStores: RecordStores;
  abstract readonly lifecycle: Lifecycle;
  abstract readonly ui: Ui;

  constructor(options: PhoneOptions) {
    const { platform, properties } = options.device;
    const levels = {
      "microedition.configuration": `CLDC-${platform.cldc}`,
      "microedition.profiles": `MIDP-${platform.midp}`,
    };
    super({ ...options, properties: { ...levels, ...properties } });
    this.device = options.device;
    this.suite = options.suite;
    this.strict = options.strict;
  }

  /** Reports that the MIDlet went beyond the device. True means that the caller must fail as the real phone would. */
  exceedLimit(code: LimitCode, message: string): boolean {
    if (this.isFirst(`limit ${code}`)) this.trace.record({ type: "limit", code, message });
    return this.strict;
  }
}
