import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { clear, createStore, get, keys, setMany } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { installCollection } from "../../emulator/web/library/collection/installCollection.ts";
import { listZip } from "../../emulator/web/library/collection/listZip.ts";
import { decodeZipName } from "../../emulator/web/library/collection/zipNames.ts";
import { lackOf } from "../../emulator/web/library/describeLack.ts";
import { installFiles, uninstall } from "../../emulator/web/library/installFiles.ts";
import { Library } from "../../emulator/web/library/Library.ts";
import { rebuildIndex } from "../../emulator/web/library/shelf/listing.ts";
import { ShelfState } from "../../emulator/web/library/shelf/ShelfState.ts";
import { chooseSaves, savesChoicesOf } from "../../emulator/web/library/shelf/sharing.ts";
import { Notices } from "../../emulator/web/shell/Notices.ts";
import { ownerOf } from "../../emulator/web/storage/BrowserStorage.ts";
import { CoverStore } from "../../emulator/web/storage/CoverStore.ts";
import { JarStore } from "../../emulator/web/storage/JarStore.ts";
import { diaryJar } from "../support/diary.ts";
import { classFile, indexEntryOf, jarOf, MANIFEST, zipOf } from "../support/jars.ts";

const V1 = JSON.parse(readFileSync("tests/fixtures/formats/library-v1.json", "utf8"));
const JAR = readFileSync("tests/java/page-pair/program.jar");
const database = createStore("candybar-library", "suites");

const jar = (name = "game.jar") => new File([JAR], name);
const jad = (text, name = "game.jad") => new File([text], name);
const idsIn = (library) => library.installed.value.map(({ id }) => id);

async function open() {
  const library = new Library(new Notices());
  await library.open();
  return library;
}

const store = (entry) =>
  setMany(
    [
      [["entry", entry.id], entry],
      [["files", entry.id], { fileName: "two.jar", jar: new Uint8Array(JAR) }],
    ],
    database,
  );

beforeEach(async () => {
  vi.spyOn(globalThis, "fetch").mockImplementation(async () => Response.json({ suites: [] }));
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  await clear(database);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("version 1 opens", async () => {
  await store(V1);
  const library = await open();
  const game = library.find("Two-Games.jar-2");
  expect(library.jarOf(game)).toMatchObject({ device: "nokia-3410", lacking: ["3D graphics (JSR 184)"] });
  expect(await library.sourceOf(game)).toMatchObject({ midlet: 1, jar: new Uint8Array(JAR) });
});

test("a newer version is named and left alone", async () => {
  await store({ ...V1, version: 2 });
  const library = await open();
  expect(library.notices.shown.value).toMatchObject([{ detail: "two-games.jar" }]);
  await installFiles(library, [jar(), jad("MIDlet-Name: Two games")]);
  expect(idsIn(library)).toEqual(["two-games-2.jar"]);
  expect((await get(["entry", V1.id], database)).version).toBe(2);
});

test("a JAD finds its JAR by name or by the end of its URL, in any case", async () => {
  const library = await open();
  const byUrl = jad("\ufeffMIDlet-Name: One\r\nMIDlet-Jar-URL: http://acme.test/x/A.jar?id=1\r\n", "other.JAD");
  await installFiles(library, [byUrl, jar("a.JAR"), jar("B.jar"), jad("MIDlet-Name: Два", "b.jad")]);
  expect(idsIn(await open())).toEqual(["one.jar", "два.jar"]);
});

test("the same JAR again keeps its handset, and another vendor's stands beside it", async () => {
  await store(V1);
  const library = await open();
  await installFiles(library, [jar(), jad("MIDlet-Name: Two games\nMIDlet-Vendor: Acme")]);
  await installFiles(library, [jar(), jad("MIDlet-Name: Two games\nMIDlet-Vendor: Other")]);
  expect((await open()).installed.value).toMatchObject([
    { id: "two-games-2.jar" },
    { id: "two-games.jar", device: "nokia-3410", lacking: [] },
  ]);
});

const PROJECT = '["Vendor","Project"]';
const diary = (edition, name = "diary.jar") => new File([diaryJar(edition)], name);
const sourceOf = (library, id) => library.sourceOf(library.find(id));
const savesKeysIn = (library) =>
  Promise.all(idsIn(library).map(async (id) => ownerOf(await sourceOf(library, id)).savesKey));

test("another game with the same name and vendor is kept too, unasked, with saves that stay its own", async () => {
  const manifest = "MIDlet-Name: Project\nMIDlet-Vendor: Vendor\nMIDlet-1: Project,,Snake\n";
  const snake = new File([zipOf({ [MANIFEST]: manifest, "Snake.class": classFile("Snake") })], "snake.jar");
  const library = await open();
  for (const file of [diary(), snake]) await installFiles(library, [file]);
  expect(library.installed.value.map(({ name }) => name)).toEqual(["Project (snake.jar)", "Project"]);
  const [own, first] = await savesKeysIn(library);
  expect([first, JSON.parse(own)]).toEqual([PROJECT, ["Vendor", "Project", expect.any(String)]]);

  for (const entry of library.installed.value) await uninstall(library, entry);
  for (const file of [snake, diary()]) await installFiles(library, [file]);
  expect(await savesKeysIn(library)).toEqual([PROJECT, own]);
});

test("a newer copy is asked about, and takes the id, the saves and the JAD, while the older stays", async () => {
  const library = await open();
  await installFiles(library, [diary(), jad("Level: 3", "diary.jad")]);
  const ask = vi.fn(async () => true);
  await installFiles(library, [diary("second")], ask);
  expect(ask).toHaveBeenCalledExactlyOnceWith("diary.jar", expect.objectContaining({ name: "Project" }));
  const reopened = await open();
  expect(reopened.installed.value.map(({ name }) => name)).toEqual(["Project (older copy)", "Project"]);
  expect(await savesKeysIn(reopened)).toEqual([PROJECT, PROJECT]);
  const [older, newer] = await Promise.all(idsIn(reopened).map((id) => sourceOf(reopened, id)));
  expect([older.jar, newer.jar].map((bytes) => Buffer.from(bytes))).toEqual([diaryJar(), diaryJar("second")]);
  expect(Buffer.from(newer.jad).toString()).toBe("Level: 3");
});

test("a JAD that comes later joins its JAR, which keeps its saves even if it is renamed, and keeps the JAD", async () => {
  const library = await open();
  await installFiles(library, [diary()]);
  await installFiles(library, [jad("MIDlet-Name: Diary\nMIDlet-Jar-URL: diary.jar", "other.jad")]);
  await installFiles(library, [diary()]);
  expect((await open()).installed.value).toMatchObject([{ id: "project.jar", name: "Diary" }]);
  expect(await savesKeysIn(library)).toEqual([PROJECT]);
});

test("what a game lacks is named as an API, never as a class", () => {
  const lacking = ["SIP (JSR 180)", "com.nokia.mid.ui.Clipboard", "com.nokia.mid.ui.TextEditor"];
  expect(lackOf({ lacking })).toBe("It uses SIP (JSR 180) and part of Nokia's API, which Candybar lacks.");
  expect(lackOf({ lacking: ["3D graphics (JSR 184)"] }), "added since it was installed").toBeUndefined();
});

test("each bad file gets a sentence, and the library stays as it was", async () => {
  await store(V1);
  const files = [new File([JAR.subarray(0, 200)], "cut.jar"), jad("MIDlet-Jar-URL: far.jar")];
  const { refusals } = await installFiles(await open(), files);
  expect(refusals).toEqual([
    expect.stringMatching(/^cut\.jar is cut/),
    expect.stringMatching(/^game\.jad .*far\.jar\.$/),
  ]);
  expect((await open()).installed.value).toEqual([V1]);
});

test("a game that cannot be stored says so, and still plays", async () => {
  const library = await open();
  vi.spyOn(library.store, "save").mockRejectedValue(new DOMException("", "QuotaExceededError"));
  const { added, storageFailures } = await installFiles(library, [jar()]);
  expect(storageFailures).toEqual([expect.stringContaining("storage is full")]);
  expect(await library.sourceOf(library.find(added[0].id))).toMatchObject({ jar: new Uint8Array(JAR) });
});

test("removing takes the files too", async () => {
  await store(V1);
  await uninstall(await open(), V1);
  expect(idsIn(await open())).toEqual([]);
  expect(await get(["files", V1.id], database)).toBeUndefined();
});

const game = (name, more = "") => jarOf({}, {}, `MIDlet-Name: ${name}\n${more}`);
const games = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, number) => [`all/${number}.jar`, game(`Game ${number}`)]));
const storedNames = async () => (await new JarStore().list()).entries.map(({ name }) => name);

function collect(files, options = {}) {
  const picked = Object.entries(files).map(([path, bytes]) => ({ path, file: new File([bytes], "any") }));
  const convertIcons = async (icons) => icons.map(() => null);
  const { signal } = new AbortController();
  return installCollection(picked, { store: new JarStore(), convertIcons, signal, onProgress() {}, ...options });
}

test("a collection gives up its games from folders and archives, and says why it skipped the rest", async () => {
  const report = await collect({
    "mine/a/game.jar": game("A"),
    "mine/a/GAME.JAD": "MIDlet-Name: A by its JAD",
    "mine/b/game.jar": game("B"),
    "mine/b/other.jad": "MIDlet-Name: B by URL\nMIDlet-Jar-URL: http://acme.test/game.jar",
    "mine/c/game.jad": "MIDlet-Name: Alone",
    "mine/more.rar": "Rar!",
    "mine/renamed.zip": game("Renamed"),
    "mine/z.zip": zipOf({
      "x/c.jar": game("C"),
      "x/again.jar": game("C"),
      "x/page.jar": "<html>",
      "x/read me.txt": "Hello",
      "__MACOSX/x/._c.jar": "junk",
      "inner.zip": zipOf({ "d.jar": game("D"), "deep.zip": zipOf({ "e.jar": game("E") }) }, 0),
    }),
  });
  expect(await storedNames()).toEqual(["A by its JAD", "B by URL", "C", "D", "Renamed"]);
  expect([report.added, report.stopped]).toEqual([5, undefined]);
  expect(report.skipped.map(({ why, path, detail = "" }) => `${why} ${path} ${detail}`.trim())).toEqual([
    "refused mine/more.rar more.rar is not a ZIP archive; unpack it first.",
    "lone-jad mine/c/game.jad game.jad only describes a game: add it together with its JAR.",
    "junk mine/z.zip/__MACOSX/x/._c.jar",
    "other mine/z.zip/x/read me.txt",
    "duplicate mine/z.zip/x/c.jar",
    expect.stringMatching(/^refused mine.z.zip.x.page.jar page.jar is a web page/),
    expect.stringMatching(/^refused mine.z.zip.inner.zip.deep.zip deep.zip is inside 2 other archives/),
  ]);
});

test("builds of one game stand side by side, named after their folders, and share saves only when asked", async () => {
  await collect(Object.fromEntries(["128", "176", "240"].map((size) => [`diary/${size}/game.jar`, diaryJar(size)])));
  expect(await storedNames()).toEqual(["Project (176)", "Project (240)", "Project"]);
  const library = await open();
  const apart = await savesKeysIn(library);
  expect(new Set(apart).size).toBe(3);

  const index = await rebuildIndex(library.store);
  const choicesOf = (id) => savesChoicesOf(library, index, library.find(id));
  expect(await choicesOf("project.jar")).toEqual([{ savesKey: PROJECT, sharers: [] }]);
  const [, lent] = await choicesOf("project-2.jar");
  expect(lent).toEqual({ savesKey: PROJECT, sharers: ["Project"] });
  await chooseSaves(library, library.find("project-2.jar"), lent.savesKey);
  expect(await savesKeysIn(await open())).toEqual([PROJECT, apart[1], PROJECT]);
  const [, own] = await choicesOf("project-2.jar");
  await chooseSaves(library, library.find("project-2.jar"), own.savesKey);
  expect(await savesKeysIn(library)).toEqual(apart);
});

test.each([
  ["Игры/Змейка.jar", "88a3e0eb5c87aca5a9aaa02e6a6172"],
  ["游戏.jar", "d3cecfb72e6a6172"],
  ["ゲーム.jar", "8351815b83802e6a6172"],
  ["Größe.jar", "477294e1652e6a6172"],
  ["Ação.jar", "41c3a7c3a36f2e6a6172"],
])("the name %s is read from the bytes that Windows wrote", (name, hex) => {
  expect(decodeZipName(Buffer.from(hex, "hex"))).toBe(name);
});

test("a bomb is refused by its stated size, or as soon as it passes that", async () => {
  const stating = (size) => {
    const zip = zipOf({ "bomb.jar": new Uint8Array(2 ** 20) });
    zip.writeUInt32LE(size, indexEntryOf(zip, "bomb.jar") + 24);
    return zip;
  };
  const { skipped } = await collect({ "1.zip": stating(2 ** 31), "2.zip": stating(2 ** 25 + 1), "3.zip": stating(9) });
  expect(skipped.map(({ detail }) => detail)).toEqual([
    "1.zip unpacks to far more than an archive of games would.",
    "bomb.jar is larger than the limit of 32 MB.",
    "bomb.jar is cut off or damaged; download or copy it again.",
  ]);
});

test("an archive with 64-bit sizes opens", async () => {
  const [file] = await listZip(new Blob([readFileSync("tests/fixtures/wide.zip")]), "wide.zip");
  expect([file.path, Buffer.from(await file.open()).toString()]).toEqual(["wide.zip/a.jad", "MIDlet-Name: Wide\n"]);
});

test("a damaged archive gives files of their stated sizes, or a sentence", () => {
  const zip = zipOf({ "a.jar": "a".repeat(99), "b/c.jar": "c" });
  const place = fc.nat(zip.length - 1);
  const survives = async (at, byte, cut) => {
    const reading = listZip(new Blob([Uint8Array.from(zip).with(at, byte).subarray(0, cut)]), "x.zip");
    const check = async (file) => expect((await file.open()).length).toBe(file.size);
    await reading
      .then((files) => Promise.all(files.map(check)))
      .catch(({ message }) => expect(message).toMatch(/is (cut off|not a ZIP|locked|compressed)/));
  };
  return fc.assert(fc.asyncProperty(place, fc.nat(255), fc.option(place, { nil: undefined }), survives), { seed: 1 });
});

test.each(["a cancel", "a full disk"])("%s leaves whole games, and adding again goes on from there", async (stop) => {
  const [store, cancelling] = [new JarStore(), new AbortController()];
  const onProgress = ({ done }) => {
    if (stop === "a cancel" && done === 1) cancelling.abort();
    if (done === 2) vi.spyOn(store, "add").mockRejectedValue(new DOMException("", "QuotaExceededError"));
  };
  const { added, stopped } = await collect(games(5), { store, signal: cancelling.signal, onProgress });
  const cause = stop === "a cancel" ? undefined : "the browser's storage is full";
  expect([added, stopped]).toEqual([2, { left: 3, cause }]);
  expect((await keys(database)).join(" ")).toBe("entry,game-0.jar entry,game-1.jar files,game-0.jar files,game-1.jar");
  expect(await collect(games(5))).toMatchObject({ added: 3, skipped: [{ why: "duplicate" }, { why: "duplicate" }] });
});

test("two tabs that install at once do not take each other's ids or saves", async () => {
  await Promise.all(["one", "two"].map((edition) => collect({ [`${edition}.jar`]: diaryJar(edition) })));
  expect(new Set(await savesKeysIn(await open())).size).toBe(2);
});

test("a large library opens with its favourites and recent games alone, and recalls the rest", async () => {
  await collect(games(26));
  await new JarStore().mark(() => ({ favourites: ["game-7.jar"], played: [["game-3.jar", 1]] }));
  const library = await open();
  const menu = () => library.menu.value.map(({ name }) => name);
  expect(idsIn(library)).toEqual(["game-7.jar", "game-3.jar"]);
  await library.recall("Game-20.JAR");
  expect(menu()).toEqual(["All your games…", "Game 7", "Game 3", "Game 20"]);
  for (const id of ["game-7.jar", "game-3.jar"]) await uninstall(library, library.find(id));
  expect([menu().length, (await open()).marks.value]).toMatchObject([24, { favourites: [], played: [] }]);
});

test("the list is searched and sorted, and a game of version 1 gets its file's name and size", async () => {
  const big = game("Pac-Man 2", `MIDlet-Version: 1.4\nPad: ${Buffer.from(JAR).toString("hex")}`);
  await collect({ "Arcade/x.jar": game("Pac-Man 10"), "y.jar": big, "z.jar": game("Éclair") });
  const shelf = new ShelfState(await open());
  await shelf.list();
  // As a tab of the release would, which leaves the index as it is.
  await store(V1);
  await shelf.list();
  await shelf.setFavourite("éclair.jar", true);
  const names = (query) => {
    shelf.ask({ text: "", filter: "all", order: "name", ...query });
    return shelf.found.value.map(({ name }) => name).join();
  };
  expect(names({})).toBe("Éclair,Pac-Man 2,Pac-Man 10,Two games");
  const texts = ["ECLAIR", " pacman  arcade", "1.4", "two.jar", "second", "nothing"];
  expect(texts.map((text) => names({ text }))).toEqual([
    "Éclair",
    "Pac-Man 10",
    "Pac-Man 2",
    "Two games",
    "Two games",
    "",
  ]);
  expect([names({ filter: "favourites" }), names({ text: "pac", order: "size" })]).toEqual([
    "Éclair",
    "Pac-Man 2,Pac-Man 10",
  ]);
  expect((await shelf.read(V1.id)).entry).toMatchObject({ ...V1, fileName: "two.jar", details: { size: JAR.length } });
});

test("a chosen cover gives way only to another, and goes with its game", async () => {
  await store(V1);
  const covers = new CoverStore();
  for (const [picture, isChosen] of [
    ["a", false],
    ["b", true],
    ["c", false],
  ])
    await covers.save(V1.id, { picture, isChosen });
  expect((await covers.of(V1.id)).picture).toBe("b");
  await uninstall(await open(), V1);
  await covers.save(V1.id, { picture: "late", isChosen: true });
  expect(await covers.of(V1.id)).toBeUndefined();
});
