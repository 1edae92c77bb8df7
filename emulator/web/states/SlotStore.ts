import { get, promisifyRequest } from "idb-keyval";
import { openSlots } from "../storage/databases.ts";
import { withTimeout } from "../storage/failures.ts";

const VERSION = 1;

export const SLOT_NAMES = {
  auto: "Where you left off",
  quick: "Quick save",
  "slot-1": "Slot 1",
  "slot-2": "Slot 2",
  "slot-3": "Slot 3",
  "slot-4": "Slot 4",
};

export type SlotId = keyof typeof SLOT_NAMES;

/** All that is known of a state without reading it. */
export interface Slot {
  readonly id: SlotId;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly handset: string;
  /** A PNG, as a data URL. */
  readonly thumbnail: string;
}

type StoredSlot = Slot & { version: number };

const database = openSlots();

/** The save states of one MIDlet of one JAR. A slot and its file have a key each, and change together or not at all. */
export class SlotStore {
  /** When the `auto` slot was saved, as first listed or last written from here. Any other is another tab's. */
  #leftOffAt: number | undefined;

  constructor(readonly fingerprint: string) {}

  /** Slots of a newer version are left out. */
  async list(): Promise<Slot[]> {
    const range = IDBKeyRange.bound(["slot", this.fingerprint], ["slot", this.fingerprint, []]);
    const stored = await withTimeout(
      database("readonly", (store) => promisifyRequest<StoredSlot[]>(store.getAll(range))),
    );
    this.#leftOffAt ??= stored.find(({ id }) => id === "auto")?.savedAt ?? 0;
    return stored.filter(({ version }) => version === VERSION);
  }

  fileOf(id: SlotId): Promise<Uint8Array | undefined> {
    return withTimeout(get<Uint8Array>(["file", this.fingerprint, id], database));
  }

  save(slot: Slot, file: Uint8Array): Promise<void> {
    return this.#change(slot.id, (store) => {
      if (slot.id === "auto") store.transaction.addEventListener("complete", () => (this.#leftOffAt = slot.savedAt));
      store.put(file, ["file", this.fingerprint, slot.id]);
      store.put({ ...slot, version: VERSION }, ["slot", this.fingerprint, slot.id]);
    });
  }

  remove(id: SlotId): Promise<void> {
    return this.#change(id, (store) => {
      for (const part of ["slot", "file"]) store.delete([part, this.fingerprint, id]);
    });
  }

  #change(id: SlotId, write: (store: IDBObjectStore) => void): Promise<void> {
    return withTimeout(
      database("readwrite", async (store) => {
        const found = await promisifyRequest<StoredSlot | undefined>(store.get(["slot", this.fingerprint, id]));
        if (found && found.version !== VERSION) throw new Error("the slot holds a state from a newer Candybar");
        if (found?.id === "auto" && found.savedAt !== this.#leftOffAt)
          throw new Error("another tab has saved its place in this game (start the game again to use it)");
        write(store);
        await promisifyRequest(store.transaction);
      }),
    );
  }
}
