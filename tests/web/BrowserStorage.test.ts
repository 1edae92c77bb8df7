import { IDBFactory, IDBObjectStore } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BrowserStorage } from "../../emulator/web/storage/BrowserStorage.ts";

let failures: string[];
beforeEach(() => {
  failures = [];
  vi.stubGlobal("indexedDB", new IDBFactory());
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

// Node has neither locks nor private files, as a page over plain HTTP has not. progress.test.ts has the rest.
const OWNER = { suiteKey: "snake", savesKey: "snake" };

async function open(owner = OWNER) {
  const storage = new BrowserStorage((problem) => problem && failures.push(problem.message));
  await storage.open(owner);
  return storage;
}

const failWith = (name) => () => {
  throw new DOMException("The operation failed.", name);
};

async function save(storage, text) {
  storage.write("snake", text);
  await storage.open(OWNER);
}

test("a write is readable at once, and outlasts the page with what was appended", async () => {
  const storage = await open();
  expect(storage.read("snake")).toBeUndefined();
  for (const text of ["one", "two"]) storage.write("snake", text);
  storage.append("snake", ", three");
  expect(storage.read("snake")).toBe("two, three");
  await storage.close();
  expect([(await open()).read("snake"), failures]).toEqual(["two, three", []]);
});

test("a game with a key of its own neither sees nor touches its namesake's saves", async () => {
  await save(await open(), "first");
  const namesake = await open({ suiteKey: "snake", savesKey: "snake, another" });
  expect(namesake.read("snake")).toBeUndefined();
  await save(namesake, "second");
  expect([namesake.read("snake"), namesake.read("snake, another")]).toEqual(["first", "second"]);
});

test("another suite's text can be written only if it has a store that is open to others", async () => {
  await save(await open(), '{ "writable": false }');
  const other = { suiteKey: "editor", savesKey: "editor" };
  const refused = await open(other);
  expect(() => refused.write("snake", "edited")).toThrow("another game's");
  await save(await open(), '{ "writable": true }');
  await save(await open(other), "edited");
  expect((await open()).read("snake")).toBe("edited");
});

test("when storage is denied, play goes on from memory, and the player is told so", async () => {
  vi.stubGlobal("indexedDB", { open: failWith("SecurityError") });
  const storage = await open();
  await save(storage, "text");
  expect(storage.read("snake")).toBe("text");
  expect(failures[0]).toContain("only until you leave this page: the browser does not let this page store data");
});

test("storage that never answers does not hold up the game, whose writes are refused", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("indexedDB", { open: () => ({}) });
  const opening = open();
  await vi.runAllTimersAsync();
  const storage = await opening;
  expect(() => storage.write("snake", "text")).toThrow("does not answer");
});

test("a save that could not be read is never overwritten", async () => {
  await save(await open(), "level 40");
  for (const method of ["getAll", "get"])
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementationOnce(failWith("UnknownError"));
  const storage = await open();
  await storage.claim();
  expect(() => storage.write("snake", "level 1")).toThrow("start it again");
  expect((await open()).read("snake")).toBe("level 40");
});

test("without locks, a stale tab still overwrites nothing, and goes on from the other's save", async () => {
  const stale = await open();
  await save(await open(), "level 40");
  await save(stale, "level 1");
  expect([stale.read("snake"), failures]).toEqual(["level 40", [expect.stringContaining("another tab")]]);
});
