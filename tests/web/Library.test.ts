import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { clear, createStore, get, setMany } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { lackOf } from "../../emulator/web/library/describeLack.ts";
import { installFiles, uninstall } from "../../emulator/web/library/installFiles.ts";
import { Library } from "../../emulator/web/library/Library.ts";
import { Notices } from "../../emulator/web/shell/Notices.ts";
import { ownerOf } from "../../emulator/web/storage/BrowserStorage.ts";
import { diaryJar } from "../support/diary.ts";
import { classFile, MANIFEST, zipOf } from "../support/jars.ts";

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

test("several editions in one drop are all kept, each with its own saves", async () => {
  const library = await open();
  const { refusals } = await installFiles(
    library,
    ["128", "176", "240"].map((size) => diary(size, `${size}.jar`)),
  );
  expect([refusals, new Set(await savesKeysIn(library)).size]).toEqual([[], 3]);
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
