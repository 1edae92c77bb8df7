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

async function open() {
  const storage = new BrowserStorage((message) => failures.push(message));
  await storage.load();
  return storage;
}

const failWith = (name) => () => {
  throw new DOMException("The operation failed.", name);
};

async function save(storage, text) {
  storage.write("snake", text);
  await storage.load();
}

test("a write is readable at once, and the last one outlasts the page", async () => {
  const storage = await open();
  expect(storage.read("snake")).toBeUndefined();
  storage.write("other", "kept");
  for (const text of ["one", "two", "three"]) {
    storage.write("snake", text);
    expect(storage.read("snake")).toBe(text);
    await Promise.resolve();
  }
  await storage.load();
  const reloaded = await open();
  expect([reloaded.read("snake"), reloaded.read("other"), failures]).toEqual(["three", "kept", []]);
});

test("a full disk is reported once, and saving resumes when there is room", async () => {
  const storage = await open();
  await save(storage, "old");
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(failWith("QuotaExceededError"));
  storage.write("snake", "new");
  await vi.waitFor(() => expect(failures).toHaveLength(1));
  await save(storage, "newer");
  expect(failures).toEqual([expect.stringContaining("storage is full")]);
  expect([storage.read("snake"), (await open()).read("snake")]).toEqual(["newer", "old"]);
  put.mockRestore();
  await save(storage, "newest");
  expect((await open()).read("snake")).toBe("newest");
});

test("when storage is denied, play goes on from memory", async () => {
  vi.stubGlobal("indexedDB", { open: failWith("SecurityError") });
  const storage = await open();
  await save(storage, "text");
  expect(storage.read("snake")).toBe("text");
  expect(failures[0]).toContain("could not be loaded: the browser does not let this page store data");
  expect(failures[1]).toContain("could not be saved");
});

test("storage that never answers does not hold up the game", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("indexedDB", { open: () => ({}) });
  const opening = open();
  await vi.runAllTimersAsync();
  expect((await opening).read("snake")).toBeUndefined();
  expect(failures).toEqual([expect.stringContaining("does not answer")]);
});

test("a save that could not be read is never overwritten", async () => {
  await save(await open(), "level 40");
  vi.spyOn(IDBObjectStore.prototype, "getAll").mockImplementationOnce(failWith("UnknownError"));
  await save(await open(), "level 1");
  expect((await open()).read("snake")).toBe("level 40");
  expect(failures).toEqual([expect.stringContaining("could not be loaded"), expect.stringContaining("another save")]);
});

test("a stale tab does not overwrite what another tab saved, and goes on from it at the next launch", async () => {
  const stale = await open();
  await save(await open(), "level 40");
  await save(stale, "level 1");
  expect((await open()).read("snake")).toBe("level 40");
  expect(failures).toEqual([expect.stringContaining("another tab")]);
  expect(stale.read("snake")).toBe("level 40");
  await save(stale, "level 41");
  expect((await open()).read("snake")).toBe("level 41");
});
