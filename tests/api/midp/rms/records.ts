import { RecordStore } from "candybar/midp";
import { IdleMidlet, launch as launchMidlet } from "../../../support/phone.ts";

export function launch(storage, { vendor = "Acme", name = "Snake", ...options } = {}) {
  return launchMidlet(IdleMidlet, {
    storage,
    attributes: { "MIDlet-Vendor": vendor, "MIDlet-Name": name },
    ...options,
  });
}

/** One whole run of a suite that does `action`. */
export function run(storage, action, options = {}) {
  const handset = launch(storage, options);
  const result = handset.evaluate(action);
  handset.advance(1);
  return result;
}

export const add = (store, ...bytes) => store.addRecord(Int8Array.from(bytes), 0, bytes.length);
export const set = (store, id, ...bytes) => store.setRecord(id, Int8Array.from(bytes), 0, bytes.length);

/** Opens the store "scores", and adds a one-byte record for each value. */
export function scores(...values) {
  const store = RecordStore.openRecordStore("scores", true);
  for (const value of values) add(store, value);
  return store;
}
