import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { clear, createStore, get, setMany } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { installFiles, uninstall } from "../../emulator/web/library/installFiles.ts";
import { Library } from "../../emulator/web/library/Library.ts";
import { Notices } from "../../emulator/web/shell/Notices.ts";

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

test("the same suite is replaced and keeps its handset, and another vendor's stands beside it", async () => {
  await store(V1);
  const library = await open();
  await installFiles(library, [jar(), jad("MIDlet-Name: Two games\nMIDlet-Vendor: Acme")]);
  await installFiles(library, [jar(), jad("MIDlet-Name: Two games\nMIDlet-Vendor: Other")]);
  expect((await open()).installed.value).toMatchObject([
    { id: "two-games-2.jar", device: undefined },
    { id: "two-games.jar", device: "nokia-3410", lacking: [] },
  ]);
});

test("of several copies in one drop, the one that was kept is named, and so are the others", async () => {
  const { added, refusals } = await installFiles(await open(), ["128.jar", "176.jar", "240.jar"].map(jar));
  expect(added).toHaveLength(1);
  expect(refusals).toEqual([expect.stringMatching(/3 copies .* only 240\.jar was kept.*: 128\.jar, 176\.jar\.$/)]);
});

test("each bad file gets a sentence, and the library stays as it was", async () => {
  await store(V1);
  const files = [new File([JAR.subarray(0, 200)], "cut.jar"), jad("MIDlet-Jar-URL: far.jar")];
  const { refusals } = await installFiles(await open(), files);
  expect(refusals).toEqual([
    expect.stringMatching(/^game\.jad .*far\.jar\.$/),
    expect.stringMatching(/^cut\.jar is cut/),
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
