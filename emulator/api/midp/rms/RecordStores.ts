import { BadInput } from "../../../kernel/BadInput.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import { Phone, withPhone } from "../Phone.ts";
import { RecordStoreException, RecordStoreFullException } from "./exceptions.ts";
import { Ledger } from "./Ledger.ts";
import { type Change, type Store, SuiteStores } from "./SuiteStores.ts";
import { formatStores, parseStores } from "./suiteText.ts";

/** The most that a suite can keep on any phone. It stops a runaway loop from filling the host's memory and disk. */
const CEILING = 16 * 1024 * 1024;

export function suiteKey(vendor: string, name: string): string {
  return JSON.stringify([vendor, name]);
}

type Refusal = new (message: string) => Error;

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** One phone's record stores. A change is made only once the host has kept it. */
export class RecordStores {
  /** The running suite's stores. */
  own: SuiteStores;
  /** The `RecordStore` of each that is open. */
  readonly open = new Map<Store, object>();
  private readonly suites = new Map<string, SuiteStores>();
  readonly storage: Ledger;

  constructor(private readonly phone: Phone) {
    this.storage = new Ledger(phone.storage);
    const { attributes, savesKey } = phone.suite;
    const [vendor, name] = ["MIDlet-Vendor", "MIDlet-Name"].map((key) => attributes.get(key) ?? "");
    this.own = this.load(savesKey ?? suiteKey(vendor, name), name, BadInput);
    this.suites.set(suiteKey(vendor, name), this.own);
  }

  ofSuite(vendor: string, name: string): SuiteStores {
    return this.withKey(suiteKey(vendor, name), name, RecordStoreException);
  }

  withKey(key: string, name: string, Refusal: Refusal): SuiteStores {
    const suite = this.suites.get(key) ?? this.load(key, name, Refusal);
    this.suites.set(key, suite);
    return suite;
  }

  /** For stores that no `RecordStore` has open. */
  replace(suite: SuiteStores): void {
    this.suites.set(suite.key, suite);
    this.storage.startOver();
  }

  /** For a new phone in the same run, since storage that can be rewound gives only what the run began with. */
  takeOver({ own, suites }: RecordStores): void {
    this.own = own;
    for (const [key, suite] of suites) this.suites.set(key, suite);
  }

  holds(key: string): boolean {
    return this.suites.has(key);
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

  change(suite: SuiteStores, change: Change, Refusal: Refusal = RecordStoreException): void {
    try {
      this.storage.enter(suite, change);
    } catch (error) {
      const message = `The record stores could not be saved: ${causeOf(error)}`;
      this.phone.trace.record({ type: "storage-failed", message });
      throw new Refusal(message);
    }
    suite.apply(change);
  }

  /** Each suite's stores as plain JSON, by its key. */
  texts(): [string, string][] {
    return [...this.suites.values()].map(({ key, stores }) => [key, formatStores(stores.values())]);
  }

  private load(key: string, name: string, Refusal: Refusal): SuiteStores {
    const storage = this.storage.host;
    try {
      const text = storage.read(key);
      return new SuiteStores(key, text === undefined ? [] : parseStores(text));
    } catch (error) {
      const place = storage.locate ? ` in ${storage.locate(key)}` : "";
      throw new Refusal(`Cannot load the record stores of ${JSON.stringify(name)}${place}: ${causeOf(error)}`);
    }
  }
}

export const RECORD_STORES = new Service((phone: Phone) => new RecordStores(phone), {
  id: "record stores",
  type: "RecordStores",
});

saveAs("RecordStores", RecordStores, {
  version: 1,
  fields: { own: "SuiteStores", open: "Map<Store, RecordStore>", suites: "Map<string, SuiteStores>" },
  derived: () => ({ ...withPhone(), storage: new Ledger(Phone.current().storage) }),
});
