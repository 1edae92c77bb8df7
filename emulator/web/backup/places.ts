import { promisifyRequest, type UseStore } from "idb-keyval";
import { openLibrary, openProfiles, openSlots, openSoundFonts } from "../storage/databases.ts";
import { browserFacilities, type Facilities } from "../storage/facilities.ts";
import { withTimeout } from "../storage/failures.ts";
import { INDEX_KEY, type JarFiles, MARKS_KEY } from "../storage/JarStore.ts";
import { bytesOf, type SoundFont } from "../storage/SoundFontStore.ts";
import { changeSaves, readSaves } from "../storage/storedSaves.ts";
import { type Item, KINDS, type Kind } from "./Item.ts";

type Contents = Omit<Item, "kind">;

/** Where the browser keeps one kind of item. */
interface Place {
  read(): Promise<Contents[]>;
  /** Whole or not at all, and only if `previous` is what is there. */
  swap(key: string, previous: Contents | undefined, next: Contents | undefined): Promise<void>;
}

/** How an item lies in IndexedDB: its value in the first record, and perhaps its files in a second. */
interface Layout {
  keysOf(key: string): IDBValidKey[];
  /** A record that is made from these, and is stale once one changes. */
  readonly derived?: IDBValidKey;
  /** The key of the item whose first record this is, if it is one. */
  itemAt(recordKey: string | string[]): string | undefined;
  toRecords(item: Contents): unknown[];
  fromRecords(records: unknown[]): Promise<Omit<Contents, "key">>;
}

const PLAIN: Layout = {
  keysOf: (key) => [key],
  itemAt: (recordKey) => (typeof recordKey === "string" ? recordKey : undefined),
  toRecords: ({ value }) => [value],
  fromRecords: async ([value]) => ({ value, files: [] }),
};

const GAME: Layout = {
  keysOf: (id) => ["entry", "files"].map((part) => [part, id]),
  derived: INDEX_KEY,
  itemAt: ([part, id]) => (part === "entry" ? id : undefined),
  toRecords: ({ value, files: [jar, jad] }) => [value, { fileName: jar.name, jar: jar.bytes, jad: jad?.bytes }],
  async fromRecords([value, stored]) {
    const { fileName = "", jar, jad } = (stored ?? {}) as Partial<JarFiles>;
    return { value, files: [...fileOf(fileName, jar), ...fileOf(fileName.replace(/(\.jar)?$/i, ".jad"), jad)] };
  },
};

const COVER: Layout = {
  ...PLAIN,
  keysOf: (id) => [["cover", id]],
  itemAt: ([part, id]) => (part === "cover" ? id : undefined),
};

const MARKS: Layout = {
  ...PLAIN,
  keysOf: () => [MARKS_KEY],
  itemAt: ([part]) => (part === "marks" ? part : undefined),
};

const STATE: Layout = {
  keysOf: (key) => ["slot", "file"].map((part) => [part, ...key.split("/")]),
  itemAt: ([part, fingerprint, id]) => (part === "slot" ? `${fingerprint}/${id}` : undefined),
  toRecords: ({ value, files: [state] }) => [value, state.bytes],
  fromRecords: async ([value, bytes]) => ({ value, files: fileOf("game.state", bytes as Uint8Array) }),
};

const SOUND_FONT: Layout = {
  ...PLAIN,
  toRecords: ({ value, files: [font] }) => [{ ...(value as object), file: font.bytes.slice() }],
  async fromRecords([stored]) {
    const { file: _, ...value } = stored as SoundFont;
    // A Blob lies in a file of its own, which can be lost without its record.
    const buffer = await bytesOf(stored as SoundFont).catch(() => undefined);
    return { value, files: fileOf(value.name, buffer && new Uint8Array(buffer)) };
  },
};

const fileOf = (name: string, bytes: Uint8Array | undefined) => (bytes ? [{ name, bytes }] : []);

function inDatabase(database: UseStore, layout: Layout): Place {
  return {
    async read() {
      // Only the opening is timed, since a large library takes its time.
      await withTimeout(database("readonly", () => {}));
      const stored = await database("readonly", async (store) => {
        const recordKeys = (await promisifyRequest(store.getAllKeys())) as (string | string[])[];
        const recordsOf = (key: string) =>
          Promise.all(layout.keysOf(key).map((one) => promisifyRequest(store.get(one))));
        const keys = recordKeys.flatMap((recordKey) => layout.itemAt(recordKey) ?? []);
        return Promise.all(keys.map(async (key) => ({ key, records: await recordsOf(key) })));
      });
      return Promise.all(stored.map(async ({ key, records }) => ({ key, ...(await layout.fromRecords(records)) })));
    },
    swap: (key, previous, next) =>
      database("readwrite", async (store) => {
        const keys = layout.keysOf(key);
        requireUnchanged(await promisifyRequest(store.get(keys[0])), previous);
        if (next) for (const [index, record] of layout.toRecords(next).entries()) store.put(record, keys[index]);
        else for (const recordKey of keys) store.delete(recordKey);
        if (layout.derived) store.delete(layout.derived);
        await promisifyRequest(store.transaction);
      }),
  };
}

/** The latest of a game's saves may be in a journal, and a tab may be writing to that. */
function inSaves(facilities: Facilities): Place {
  const { swap } = inDatabase(facilities.saves, PLAIN);
  return {
    read: async () => [...(await readSaves(facilities))].map(([key, value]) => ({ key, value, files: [] })),
    swap: (key, previous, next) => changeSaves(facilities, key, () => swap(key, previous, next)),
  };
}

const inLocalStorage: Place = {
  read: async () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("candybar-"))
      .sort()
      .map((key) => ({ key, value: localStorage.getItem(key), files: [] })),
  async swap(key, previous, next) {
    requireUnchanged(localStorage.getItem(key) ?? undefined, previous);
    if (next) localStorage.setItem(key, next.value as string);
    else localStorage.removeItem(key);
  },
};

function requireUnchanged(found: unknown, expected: Contents | undefined): void {
  const withoutFiles = (_: string, part: unknown) =>
    part instanceof Blob || part instanceof Uint8Array ? undefined : part;
  if (JSON.stringify(found, withoutFiles) !== JSON.stringify(expected?.value))
    throw new Error("the game that was running, or another tab, has saved something in the meantime");
}

const PLACES: Record<Kind, Place> = {
  game: inDatabase(openLibrary(), GAME),
  cover: inDatabase(openLibrary(), COVER),
  marks: inDatabase(openLibrary(), MARKS),
  saves: inSaves(browserFacilities()),
  state: inDatabase(openSlots(), STATE),
  profile: inDatabase(openProfiles(), PLAIN),
  text: inLocalStorage,
  "sound-font": inDatabase(openSoundFonts(), SOUND_FONT),
};

/** Unchecked: some may be damaged, or from a newer Candybar. */
export async function readItems(kinds: readonly Kind[] = KINDS): Promise<Item[]> {
  const read = async (kind: Kind) => (await PLACES[kind].read()).map((contents) => ({ kind, ...contents }));
  return (await Promise.all(kinds.map(read))).flat();
}

/** An item is added, replaced or deleted. */
export interface Change {
  readonly previous?: Item;
  readonly next?: Item;
}

export function makeChange({ previous, next }: Change): Promise<void> {
  const { kind, key } = (next ?? previous) as Item;
  return PLACES[kind].swap(key, previous, next);
}
