import { createStore, type UseStore } from "idb-keyval";
import { askToPersist } from "./askToPersist.ts";
import { SPACE } from "./space.ts";

// Whatever is added here needs a place in `backup/places.ts` too.
export const openSaves = () => open("candybar", "record-stores");
export const openLibrary = () => open("candybar-library", "suites");
export const openSlots = () => open("candybar-states", "slots");
export const openProfiles = () => open("candybar-profiles", "profiles");
export const openSoundFonts = () => open("candybar-sound", "banks");

function open(databaseName: string, storeName: string): UseStore {
  const database = createStore(SPACE + databaseName, storeName);
  // Where storage is denied, opening it may throw at once.
  return async (mode, use) => {
    if (mode === "readwrite") askToPersist();
    // When a request fails, idb-keyval rejects with its transaction's error, which is still null.
    let cause: unknown;
    return database(mode, (store) => {
      store.transaction.addEventListener("error", ({ target }) => {
        cause ??= (target as IDBRequest).error;
      });
      return use(store);
    }).catch((error) => Promise.reject(error ?? cause));
  };
}
