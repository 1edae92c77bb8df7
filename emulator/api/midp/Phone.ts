import { guardMethodsBeyond } from "../cldc/levels.ts";
import { Platform, type PlatformOptions } from "../cldc/Platform.ts";
import { apisOf } from "./device/apis.ts";
import type { Device } from "./device/Device.ts";
import { propertiesOf } from "./device/properties.ts";
import type { Quirk } from "./device/quirks.ts";
import { applySwitches } from "./device/switches.ts";
import { Heap } from "./Heap.ts";
import type { Font } from "./lcdui/Font.ts";
import type { Ui } from "./lcdui/system/Ui.ts";
import { Memory } from "./Memory.ts";
import { Speaker } from "./media/Speaker.ts";
import type { Lifecycle } from "./midlet/Lifecycle.ts";
import type { Runtime } from "./Runtime.ts";
import type { RecordStorage } from "./rms/RecordStorage.ts";
import type { RecordStores } from "./rms/RecordStores.ts";
import type { Suite } from "./Suite.ts";

export interface PhoneOptions extends Omit<PlatformOptions, "properties" | "apis" | "costs"> {
  readonly device: Device;
  readonly suite: Suite;
  readonly storage: RecordStorage;
}

/**
 * Everything about one run of one MIDlet. Two phones share nothing, and a relaunch is a new phone. `RunningPhone`
 * supplies the parts, since they need this class in their turn.
 */
export abstract class Phone extends Platform {
  readonly device: Device;
  readonly suite: Suite;
  readonly heap: Heap = new Heap(this);
  readonly memory: Memory = new Memory(this);
  readonly fonts = new Map<number, Font>();
  readonly speaker: Speaker = new Speaker(this);
  /** How many characters each edit of a `PASSWORD` field has added, until whoever records the run takes them. */
  readonly passwordEdits: number[] = [];
  /** The Java VM, if the suite is a JAR. */
  vm: object | undefined;
  /** What the makers' APIs keep, such as the state of the lights. */
  readonly vendorParts: object[] = [];
  runtime: Runtime | undefined;
  abstract readonly recordStores: RecordStores;
  abstract readonly lifecycle: Lifecycle;
  abstract readonly ui: Ui;

  constructor(options: PhoneOptions) {
    super({
      ...options,
      costs: options.device.pace.costs,
      properties: propertiesOf(options.device),
      apis: apisOf(options.device.platform),
    });
    this.device = applySwitches(options.device, options.suite.attributes);
    this.suite = options.suite;
    guardMethodsBeyond(this.apis);
  }

  allocating(bytes: number): void {
    this.memory.take(bytes);
  }

  protected afterSlice(): void {
    this.memory.afterSlice();
  }

  hasQuirk(quirk: Quirk): boolean {
    return this.device.quirks.includes(quirk);
  }
}
