import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { clear, get, set } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { writeBackup } from "../../emulator/web/backup/backupFile.ts";
import { makeChanges } from "../../emulator/web/backup/makeChanges.ts";
import { readItems } from "../../emulator/web/backup/places.ts";
import { planRestore } from "../../emulator/web/backup/planRestore.ts";
import { readBackup } from "../../emulator/web/backup/readBackup.ts";
import { listSavedGames } from "../../emulator/web/backup/savedGames.ts";
import { MappingStore } from "../../emulator/web/controls/MappingStore.ts";
import { rebuildIndex } from "../../emulator/web/library/shelf/listing.ts";
import { SlotStore } from "../../emulator/web/states/SlotStore.ts";
import { BrowserStorage } from "../../emulator/web/storage/BrowserStorage.ts";
import { CoverStore } from "../../emulator/web/storage/CoverStore.ts";
import * as databases from "../../emulator/web/storage/databases.ts";
import { JarStore } from "../../emulator/web/storage/JarStore.ts";
import { ProfileStore } from "../../emulator/web/storage/ProfileStore.ts";
import { SettingsStore } from "../../emulator/web/storage/SettingsStore.ts";
import { bytesOf, SoundFontStore } from "../../emulator/web/storage/SoundFontStore.ts";
import { WorkStore } from "../../emulator/web/storage/WorkStore.ts";
import { classFile, jarOf } from "../support/jars.ts";

const fixture = (name) => new Uint8Array(readFileSync(`tests/fixtures/formats/${name}`));
const V1 = fixture("backup-v1.candybar");
const SAVES = strFromU8(fixture("record-stores-v1.json"));
const SUITE = '["Acme","Two games"]';

const read = (bytes) => readBackup(new File([bytes], "my.candybar"));
const { items } = await read(V1);

class LocalStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

async function empty() {
  vi.stubGlobal("localStorage", new LocalStorage());
  for (const open of Object.values(databases)) await clear(open());
}

async function restoreAll() {
  const { additions, conflicts } = await planRestore(items);
  await makeChanges([...additions, ...conflicts]);
}

const saveAt = (time) => set(SUITE, SAVES.replace("1160683800000", time), databases.openSaves());

beforeEach(empty);
afterEach(async () => {
  vi.restoreAllMocks();
  await empty();
  vi.unstubAllGlobals();
});

test("version 1 restores into an empty browser, and every store opens its part", async () => {
  await restoreAll();
  const saves = new BrowserStorage(expect.unreachable);
  await saves.open({ suiteKey: SUITE, savesKey: SUITE });
  expect(saves.read(SUITE)).toBe(SAVES);
  expect((await new JarStore().list()).entries[1]).toMatchObject({ id: "two-games.jar", device: "nokia-3410" });
  expect(strFromU8((await new JarStore().filesOf("two-games.jar")).jad)).toContain("MIDlet-Vendor: Acme");
  expect((await new JarStore().filesOf("state-everything.jar")).jar).toEqual(fixture("state-v1.jar"));
  expect(await new SlotStore("b921a01c5edaad70").fileOf("slot-1")).toEqual(fixture("state-v1.state"));
  expect((await new ProfileStore().load()).profiles[0].profile.id).toBe("my-phone");
  expect(new Uint8Array(await bytesOf(await new SoundFontStore().load()))).toEqual(fixture("sound-font-v1.sf2"));
  expect(new SettingsStore(expect.unreachable).current.volume).toBe(35);
  expect(new WorkStore().get("battery").passed).toBe(true);
  expect(new MappingStore().mappingFor(undefined).keyboard.get("KeyW")).toBe("up");
});

test("version 2 brings a cover and marks, which follow the game to a new id and join those that are here", async () => {
  const [store, v2] = [new JarStore(), await read(fixture("backup-v2.candybar"))];
  const rival = { ...v2.items[0].value, vendor: "Rival" };
  await store.save([{ entry: rival, files: { fileName: "rival.jar", jar: new Uint8Array(1) } }]);
  await store.mark(() => ({ favourites: [rival.id], played: [[rival.id, 5]] }));
  await store.reindex(() => []);
  const { additions, conflicts } = await planRestore(v2.items);
  await makeChanges([...additions, ...conflicts.filter(({ isKnownOlderHere }) => isKnownOlderHere)]);
  const id = "two-games-2.jar";
  expect((await store.listSome([])).marks).toMatchObject({
    favourites: [rival.id, id],
    played: [
      [id, 1160683800000],
      [rival.id, 5],
    ],
  });
  expect(await store.entryOf(id)).toMatchObject({ details: { version: "1.2", folder: "Games/Acme" } });
  expect([(await new CoverStore().of(id)).isChosen, await store.index()]).toEqual([true, undefined]);
  expect((await readItems()).map(({ kind }) => kind)).toEqual(["game", "game", "cover", "marks"]);
  expect((await planRestore(v2.items)).unchanged).toBe(3);
});

test("a game of version 1 that has since got its details is no conflict", async () => {
  await restoreAll();
  await rebuildIndex(new JarStore());
  expect((await new JarStore().entryOf("two-games.jar")).details.size).toBeGreaterThan(0);
  expect((await planRestore(items)).conflicts).toEqual([]);
});

test("a backup of what was restored holds the same, and restoring it changes nothing", async () => {
  await restoreAll();
  const again = await read(writeBackup({ createdAt: 0, items: await readItems() }));
  const contents = (list) => list.map((item) => ({ ...item, files: item.files.map(({ bytes }) => bytes) }));
  expect(contents(again.items)).toEqual(contents(items));
  expect(await planRestore(again.items)).toEqual({ additions: [], conflicts: [], unchanged: 11 });
});

test("saves and states are listed by game", async () => {
  await restoreAll();
  await set('["Acme","Broken"]', "{", databases.openSaves());
  const games = (await listSavedGames()).map(({ name, items }) => `${name}: ${items.map(({ kind }) => kind)}`);
  expect(games).toEqual(["Broken: saves", "Sokoban: saves", "state-everything: state", "Two games: saves"]);
});

test("only what is known to be older is proposed for replacing", async () => {
  const proposals = async () => (await planRestore(items)).conflicts.map((conflict) => conflict.isKnownOlderHere);
  new WorkStore().change("battery", { code: "// Mine" });
  await saveAt(1160683800001);
  expect(await proposals()).toEqual([false, false]);
  await saveAt(1160683799999);
  expect(await proposals()).toEqual([true, false]);
  const untouched = { ...JSON.parse(SAVES).stores[0], version: 0, lastModified: 2e12, records: [] };
  await set(SUITE, JSON.stringify({ ...JSON.parse(SAVES), stores: [untouched] }), databases.openSaves());
  expect(await proposals()).toEqual([true, false]);
  await set(SUITE, SAVES.replace('"version": 1', '"version": 2'), databases.openSaves());
  expect(await proposals()).toEqual([false, false]);
});

test("a game whose id is taken by another gets a new one, which its keys follow", async () => {
  const [, game] = items;
  const keys = { format: "candybar-keys", version: 1, games: { "two-games.jar-2": { diagonals: true } } };
  const incoming = [game, { kind: "text", key: "candybar-keys", value: JSON.stringify(keys), files: [] }];
  await new JarStore().save([
    { entry: { ...game.value, vendor: "Rival" }, files: { fileName: "rival.jar", jar: new Uint8Array(1) } },
  ]);
  await makeChanges((await planRestore(incoming)).additions);
  expect((await new JarStore().list()).entries).toMatchObject([
    { id: "two-games-2.jar", vendor: "Acme", midlets: [{ id: "two-games-2.jar-1" }, { id: "two-games-2.jar-2" }] },
    { id: "two-games.jar", vendor: "Rival" },
  ]);
  expect(new MappingStore().mappingFor("two-games-2.jar-2").diagonals).toBe(true);
  expect((await planRestore(incoming)).unchanged).toBe(2);
});

/** The backup of a browser whose only JAR is called Game, by Us, and has saved at `time`. */
function backupOf(fileName, jar, time) {
  const value = { ...items[0].value, id: "game.jar", name: "Game", vendor: "Us", fileName };
  return [
    { kind: "game", key: "game.jar", value, files: [{ name: fileName, bytes: new Uint8Array(jar) }] },
    { kind: "saves", key: '["Us","Game"]', value: SAVES.replace("1160683800000", time), files: [] },
  ];
}

test("another game of the same name and vendor is restored beside it, with its own saves, and only once", async () => {
  await makeChanges((await planRestore(backupOf("mine.jar", jarOf(), 1))).additions);
  const jar = jarOf({}, { "Other.class": classFile("Other") }, "MIDlet-1: Game,,Other\n");
  const theirs = backupOf("theirs.jar", jar, 2);
  const { additions, conflicts } = await planRestore(theirs);
  expect(conflicts).toEqual([]);
  await makeChanges(additions);
  const saved = (await listSavedGames()).map(({ name, savedAt }) => [name, savedAt]);
  expect(saved).toEqual([
    ["Game", 1],
    ["Game (theirs.jar)", 2],
  ]);
  expect(await planRestore(theirs)).toEqual({ additions: [], conflicts: [], unchanged: 2 });
});

test("another copy of a game is restored beside it, and only their saves are asked about", async () => {
  await makeChanges((await planRestore(backupOf("game.jar", jarOf(), 1))).additions);
  const { additions, conflicts } = await planRestore(backupOf("v2.jar", jarOf({}, { "new.txt": "new" }), 2));
  expect(additions.map(({ facts }) => facts.title)).toEqual(["Game (v2.jar): the game"]);
  expect(conflicts.map(({ facts }) => facts.title)).toEqual(["Game: in-game saves"]);
});

test("a restore that fills the storage at any write leaves everything as it was", async () => {
  await saveAt(1);
  await new SoundFontStore().save("Mine.sf2", Uint8Array.of(1, 2, 3));
  const before = await readItems();
  const { put } = IDBObjectStore.prototype;
  for (const failing of ["entry", "slot", "my-phone", SUITE, "sound-font"]) {
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
      if ([key].flat()[0] === failing) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    });
    await expect(restoreAll()).rejects.toThrow("storage is full. Nothing was changed");
    expect(await readItems()).toEqual(before);
  }
});

test("what another tab saves after the plan was shown is kept", async () => {
  await saveAt(1);
  const { additions, conflicts } = await planRestore(items);
  await saveAt(2);
  await expect(makeChanges([...additions, ...conflicts])).rejects.toThrow("in the meantime. Nothing was changed");
  expect(await get(SUITE, databases.openSaves())).toContain('"lastModified": 2,');
});

const INDEX = "candybar-backup.json";
const repacked = (changes, level = 0) => zipSync({ ...unzipSync(V1), ...changes }, { level });
const withIndex = (from, to) => repacked({ [INDEX]: strToU8(strFromU8(unzipSync(V1)[INDEX]).replace(from, to)) });
const holding = (...held) => writeBackup({ createdAt: 0, items: held });
const [game, , saves, , state, profile, keys] = items;

test.each([
  ["is empty", new Uint8Array()],
  ["is not a Candybar backup", fixture("state-v1.jar")],
  ["is not a Candybar backup", fixture("state-v1.state")],
  ["is cut off", V1.subarray(0, V1.length - 30)],
  ["is from a newer Candybar: its format is version 3", withIndex('"version": 1', '"version": 3')],
  ["its list of contents", withIndex("Sokoban", "Sokobam")],
  ["game.state in it is not as it was saved", repacked({ "state-4/game.state": new Uint8Array(9) })],
  ["has been compressed again", repacked({ bomb: [new Uint8Array(2 ** 20), { level: 9 }] })],
  ["lists an item twice", holding(saves, saves)],
  ["its JAR is missing", holding({ ...game, files: [] })],
  ["game sokoban: it is damaged", holding({ ...game, key: "sokoban", value: { ...game.value, id: "sokoban" } })],
  ["it is from a newer Candybar", holding({ ...game, value: { ...game.value, version: 2 } })],
  ["the data is damaged", holding({ ...saves, value: "{" })],
  ["not a Candybar save state", holding({ ...state, files: game.files })],
  ["it is not valid JSON", holding({ ...profile, value: "{" })],
  ["does not know it", holding({ ...keys, key: "another-site-token" })],
])("a bad file is refused: %s", async (cause, bytes) => {
  await expect(read(bytes)).rejects.toThrow(new RegExp(`^my.candybar .*${cause}`));
});

test("a file past the limit is refused unread", async () => {
  await expect(readBackup({ name: "huge", size: 2 ** 30 + 1 })).rejects.toThrow("over the limit of 1024 MB");
});

test("a changed byte is refused, or makes no difference", async () => {
  const outline = (list) => JSON.stringify(list, (_, part) => (part instanceof Uint8Array ? part.join() : part));
  const check = async (at, mask) => {
    const result = await read(V1.with(at, V1[at] ^ mask)).catch((error) => error);
    if (result instanceof Error) expect(result.message).toMatch(/^my.candybar /);
    else expect(outline(result.items)).toBe(outline(items));
  };
  const place = fc.oneof(fc.nat(V1.length - 1), fc.integer({ min: V1.length - 450, max: V1.length - 1 }));
  await fc.assert(fc.asyncProperty(place, fc.integer({ min: 1, max: 255 }), check), { seed: 1, numRuns: 200 });
});
