import type { RecordStorage } from "../../api/midp/rms/RecordStorage.ts";
import type { BrowserStorage } from "./BrowserStorage.ts";

/** For a phone that has no storage of its own, and posts its saves to the page when it is too late to refuse them. */
export function relayTo(storage: BrowserStorage): RecordStorage {
  return {
    read: (suiteKey) => storage.read(suiteKey),
    write(suiteKey, text) {
      storage
        .claim()
        .then(() => storage.write(suiteKey, text))
        // The storage has told the user.
        .catch(() => {});
    },
  };
}
