import { get, promisifyRequest, type UseStore } from "idb-keyval";
import { openSlots } from "../storage/databases.ts";
import { withTimeout } from "../storage/failures.ts";

const VERSION = 1;

/** Of a file that is imported. */
export const MOST_STATE_MEBIBYTES = 128;

/** The slots that a player saves to. */
export const SLOT_NAMES: Readonly<Record<string, string>> = {
  quick: "Quick save",
  "slot-1": "Slot 1",
  "slot-2": "Slot 2",
  "slot-3": "Slot 3",
  "slot-4": "Slot 4",
};

/** A place is where one run of a game was left. Each run has a slot of its own, so none overwrites another's. */
export const isPlace = (id: string) => /^auto(-\w+)?$/.test(id);

export const nameOfSlot = (id: string) => (isPlace(id) ? "Where you left off" : SLOT_NAMES[id]);

/** The latest first. */
export const placesIn = (slots: readonly Slot[]) =>
  slots.filter(({ id }) => isPlace(id)).sort((a, b) => b.savedAt - a.savedAt);

/** All that is known of a state without reading it. */
export interface Slot {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly handset: string;
  /** A PNG, as a data URL. */
  readonly thumbnail: string;
  /** Where its game's record stores are. Without it, they are under the suite's vendor and name. */
  readonly savesKey?: string;
  /** Of a place: the stamp of the record stores as its run left them. */
  readonly leftSaves?: string;
  /** Likewise, of its second phone. */
  readonly leftSecondSaves?: string;
}

/** A slot as it was at one time. */
export type Sighting = Pick<Slot, "id" | "savedAt">;

type StoredSlot = Slot & { version: number };

/** A slot is not as the player last saw it. */
export class SlotChanged extends Error {
  constructor(readonly found: Slot) {
    super("another tab has just saved to that slot");
  }
}

/** The save states of one MIDlet of one JAR. A slot and its file have a key each, and change together or not at all. */
export class SlotStore {
  constructor(
    readonly fingerprint: string,
    private readonly database: UseStore = openSlots(),
  ) {}

  /** Slots of a newer version are left out. */
  async list(): Promise<Slot[]> {
    const range = IDBKeyRange.bound(["slot", this.fingerprint], ["slot", this.fingerprint, []]);
    const stored = await withTimeout(
      this.database("readonly", (store) => promisifyRequest<StoredSlot[]>(store.getAll(range))),
    );
    return stored.filter(({ version }) => version === VERSION);
  }

  fileOf(id: string): Promise<Uint8Array | undefined> {
    return withTimeout(get<Uint8Array>(["file", this.fingerprint, id], this.database));
  }

  /** Throws `SlotChanged` if the slot holds any other state than the one that was `seen`. */
  save(slot: Slot, file: Uint8Array, seen: Slot | undefined): Promise<void> {
    return this.#change(slot.id, (store, found) => {
      requireAsSeen(found, seen);
      this.#put(store, slot, file);
    });
  }

  /** Likewise. */
  remove(seen: Slot): Promise<void> {
    return this.#change(seen.id, (store, found) => {
      requireAsSeen(found, seen);
      this.#delete(store, seen.id);
    });
  }

  /** Stores a run's place, and forgets in the same step the one that it `replaces`, unless that run has moved on. */
  savePlace(place: Slot, file: Uint8Array, replaces: Sighting | undefined): Promise<void> {
    return this.#change(place.id, (store) => this.#put(store, place, file), replaces);
  }

  /** Likewise, for a run that leaves no place. */
  forgetPlace(id: string, replaces: Sighting | undefined): Promise<void> {
    return this.#change(id, (store) => this.#delete(store, id), replaces);
  }

  restamp(id: string, leftSaves: string | undefined): Promise<void> {
    return this.#change(id, (store, found) => {
      if (found) store.put({ ...found, leftSaves }, ["slot", this.fingerprint, id]);
    });
  }

  #put(store: IDBObjectStore, slot: Slot, file: Uint8Array): void {
    store.put(file, ["file", this.fingerprint, slot.id]);
    store.put({ ...slot, version: VERSION }, ["slot", this.fingerprint, slot.id]);
  }

  #delete(store: IDBObjectStore, id: string): void {
    for (const part of ["slot", "file"]) store.delete([part, this.fingerprint, id]);
  }

  #change(
    id: string,
    write: (store: IDBObjectStore, found: StoredSlot | undefined) => void,
    replaces?: Sighting,
  ): Promise<void> {
    return withTimeout(
      this.database("readwrite", async (store) => {
        const find = (id: string) =>
          promisifyRequest<StoredSlot | undefined>(store.get(["slot", this.fingerprint, id]));
        const [found, replaced] = await Promise.all([find(id), replaces && find(replaces.id)]);
        if (found && found.version !== VERSION) throw new Error("the slot holds a state from a newer Candybar");
        write(store, found);
        if (replaced && replaced.savedAt === replaces?.savedAt) this.#delete(store, replaced.id);
        await promisifyRequest(store.transaction);
      }),
    );
  }
}

function requireAsSeen(found: Slot | undefined, seen: Slot | undefined): void {
  if (found && found.savedAt !== seen?.savedAt) throw new SlotChanged(found);
}
