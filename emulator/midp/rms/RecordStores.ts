import { BadInput } from "../../kernel/BadInput.ts";
import type { Phone } from "../Phone.ts";
import { RecordStoreException, RecordStoreFullException } from "./exceptions.ts";
import type { RecordStorage } from "./RecordStorage.ts";
import type { RecordStore } from "./RecordStore.ts";
import { type Store, SuiteStores } from "./SuiteStores.ts";
import { formatStores, parseStores } from "./suiteText.ts";

/** The most that a suite can keep on any phone. It stops a runaway loop from filling the host's memory and disk. */
const CEILING = 16 * 1024 * 1024;

export function suiteKey(vendor: string, name: string): string {
  return JSON.stringify([vendor, name]);
}

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** One phone's record stores. A MIDlet changes them in memory, and `flush` hands them to the host. */
export class RecordStores {
  /** The running suite's stores. */
  readonly own: SuiteStores;
  readonly open = new Map<Store, RecordStore>();
  private readonly suites = new Map<string, SuiteStores>();
  private readonly unsaved = new Set<SuiteStores>();
  /** The cause last reported for each suite that cannot be saved. */
  private readonly failures = new Map<SuiteStores, string>();
  private changed = false;

  constructor(
    private readonly phone: Phone,
    readonly storage: RecordStorage,
  ) {
    const { attributes } = phone.suite;
    this.own = this.load(attributes.get("MIDlet-Vendor") ?? "", attributes.get("MIDlet-Name") ?? "", BadInput);
  }

  ofSuite(vendor: string, name: string): SuiteStores {
    return this.suites.get(suiteKey(vendor, name)) ?? this.load(vendor, name, RecordStoreException);
  }

  roomIn(suite: SuiteStores): number {
    return Math.max(0, Math.min(this.phone.device.limits.recordStores, CEILING) - suite.size);
  }

  /** Throws unless `suite` may grow by `growth` bytes. Shrinking is always allowed, even above the quota. */
  requireRoom(suite: SuiteStores, growth: number): void {
    if (growth <= this.roomIn(suite)) return;
    const needed = suite.size + growth;
    const problem = `The record stores need ${needed} bytes`;
    if (needed > CEILING) throw new RecordStoreFullException(`${problem}, and Candybar keeps at most ${CEILING}`);
    const message = `${problem}, and this phone gives a suite ${this.phone.device.limits.recordStores}`;
    if (this.phone.exceedLimit("storage-full", message)) throw new RecordStoreFullException(message);
  }

  markChanged(suite: SuiteStores): void {
    this.unsaved.add(suite);
    this.changed = true;
  }

  /** Each suite's stores as they would be written now, by its key. */
  texts(): [string, string][] {
    return [...this.suites].map(([key, suite]) => [key, formatStores(suite.stores.values())]);
  }

  /** Writes out each changed suite. One that fails stays in memory, and is tried again after the next change. */
  flush(): void {
    if (!this.changed) return;
    this.changed = false;
    for (const suite of this.unsaved) {
      try {
        this.storage.write(suite.key, formatStores(suite.stores.values()));
        this.unsaved.delete(suite);
        this.failures.delete(suite);
      } catch (error) {
        this.reportFailure(suite, causeOf(error));
      }
    }
  }

  private reportFailure(suite: SuiteStores, cause: string): void {
    if (this.failures.get(suite) === cause) return;
    this.failures.set(suite, cause);
    this.phone.trace.record({ type: "storage-failed", message: `The record stores could not be saved: ${cause}` });
  }

  private load(vendor: string, name: string, Refusal: new (message: string) => Error): SuiteStores {
    const suite = new SuiteStores(suiteKey(vendor, name));
    try {
      const text = this.storage.read(suite.key);
      if (text !== undefined) for (const store of parseStores(text)) suite.add(store);
    } catch (error) {
      const place = this.storage.locate ? ` in ${this.storage.locate(suite.key)}` : "";
      throw new Refusal(`Cannot load the record stores of ${JSON.stringify(name)}${place}: ${causeOf(error)}`);
    }
    this.suites.set(suite.key, suite);
    return suite;
  }
}
