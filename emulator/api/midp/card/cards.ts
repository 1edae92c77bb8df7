import { Service } from "../../../kernel/Service.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { Phone } from "../Phone.ts";
import { Ledger } from "../rms/Ledger.ts";
import type { RecordStorage } from "../rms/RecordStorage.ts";
import { RECORD_STORES } from "../rms/RecordStores.ts";
import { type Change, SuiteStores } from "../rms/SuiteStores.ts";
import { parseStores } from "../rms/suiteText.ts";
import { CARD_KEY, Card } from "./Card.ts";

/** A phone's card. It is read at its first use, and from then on is saved among the phone's record stores. */
export const CARD = new Service((phone: Phone): Card => {
  const stores = RECORD_STORES.of(phone);
  const suite = stores.withKey(CARD_KEY, "Memory card", IOException);
  return new Card(
    suite,
    (change) => stores.change(suite, change, IOException),
    () => phone.date,
  );
});

/** The card of a host's storage, while no phone has it. */
export function cardIn(storage: RecordStorage, date: number): Card {
  const suite = storesIn(storage.read(CARD_KEY));
  const ledger = new Ledger(storage);
  const change = (change: Change) => {
    ledger.enter(suite, change);
    suite.apply(change);
  };
  return new Card(suite, change, () => date);
}

export const storesIn = (text: string | undefined): SuiteStores =>
  new SuiteStores(CARD_KEY, text === undefined ? [] : parseStores(text));
