import { CARD_KEY } from "../../api/midp/card/Card.ts";
import { AIR } from "../../api/midp/io/Air.ts";
import type { RecordStorage } from "../../api/midp/rms/RecordStorage.ts";
import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";
import { formatStores, parseStores } from "../../api/midp/rms/suiteText.ts";
import type { Handset } from "../../handset/Handset.ts";
import type { SavableSuite } from "../../handset/state/Snapshot.ts";
import { usesCard } from "../card/usesCard.ts";
import { waitingOf } from "../phone/standby.ts";
import { StandIn } from "../states/StandIn.ts";
import type { BrowserStorage, SavesOwner } from "../storage/BrowserStorage.ts";
import { secondPhonesKey } from "../storage/secondPhonesKey.ts";
import { stampOf } from "../storage/stampOf.ts";
import type { SecondStatus } from "./protocol.ts";

/** A game, and whose saves it has on the first phone. */
export interface Game {
  readonly suite: SavableSuite;
  readonly owner: SavesOwner;
}

/** The game on the second phone, and its saves. They are apart from the first phone's, even of the same game. */
export class SecondPhone implements Game {
  readonly records: StandIn;

  static async open({ suite, owner }: Game, storage: BrowserStorage): Promise<SecondPhone> {
    const keys = usesCard(suite) ? [owner.savesKey, CARD_KEY] : [owner.savesKey];
    await Promise.all(keys.map((key) => storage.openShared(secondPhonesKey(key))));
    const keyFor = (key: string) => secondPhonesKey(key === owner.suiteKey ? owner.savesKey : key);
    return new SecondPhone(suite, owner, {
      read: (key) => storage.read(keyFor(key)),
      write: (key, text) => storage.write(keyFor(key), text),
      append: (key, line) => storage.append(keyFor(key), line),
    });
  }

  private constructor(
    readonly suite: SavableSuite,
    readonly owner: SavesOwner,
    private readonly real: Required<Pick<RecordStorage, "read" | "write" | "append">>,
  ) {
    this.records = new StandIn(real, () => {});
  }

  get name(): string {
    return this.suite.attributes.get("MIDlet-Name") ?? "";
  }

  /** Changes whenever its stored saves do. */
  get stamp(): string {
    return stampOf(this.real.read(this.owner.suiteKey) ?? "");
  }

  /** Whether the phone holds just the records that are stored. */
  isAsStored(handset: Handset): boolean {
    const text = this.real.read(this.owner.suiteKey);
    return recordsOn(handset) === formatStores(text === undefined ? [] : parseStores(text));
  }

  store(handset: Handset): void {
    this.real.write(this.owner.suiteKey, recordsOn(handset));
  }

  /** Lets a phone that goes on from its place save over its own exit save. */
  trust(handset: Handset): void {
    this.records.standIn(this.owner.suiteKey, recordsOn(handset));
  }
}

const recordsOn = ({ phone }: Handset) => formatStores(RECORD_STORES.of(phone).own.stores.values());

export const statusOf = (handset: Handset): SecondStatus => ({
  isAway: AIR.of(handset.phone).isAway,
  isClosed: handset.isClosed,
  waiting: waitingOf(handset),
});
