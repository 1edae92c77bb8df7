import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { createStore, get, set } from "idb-keyval";
import { expect, test } from "vitest";
import { readState } from "../../emulator/handset/state/stateFile.ts";
import { SlotStore } from "../../emulator/web/states/SlotStore.ts";

const SLOT = JSON.parse(readFileSync("tests/fixtures/formats/state-slot-v1.json", "utf8"));
const FILE = new Uint8Array(readFileSync("tests/fixtures/formats/state-v1.state"));
const database = createStore("candybar-states", "slots");

test("version 1 opens, for its own JAR alone, and is removed whole", async () => {
  await set(["slot", "a", "slot-1"], SLOT, database);
  await set(["file", "a", "slot-1"], FILE, database);
  const store = new SlotStore("a");
  expect([await store.list(), await new SlotStore("b").list()]).toEqual([[SLOT], []]);
  expect(readState(await store.fileOf("slot-1"), "slot").device.name).toBe(SLOT.handset);
  await store.remove("slot-1");
  expect([await store.list(), await store.fileOf("slot-1")]).toEqual([[], undefined]);
});

test("a slot of a newer version is left alone", async () => {
  await set(["slot", "c", "slot-1"], { ...SLOT, version: 2 }, database);
  await expect(new SlotStore("c").save(SLOT, FILE)).rejects.toThrow("newer Candybar");
  expect((await get(["slot", "c", "slot-1"], database)).version).toBe(2);
});

test("a tab neither overwrites nor forgets the place where another tab left off", async () => {
  const [stale, other] = [new SlotStore("d"), new SlotStore("d")];
  await Promise.all([stale.list(), other.list()]);
  await Promise.all([1, 2].map((savedAt) => other.save({ ...SLOT, id: "auto", savedAt }, FILE)));
  await stale.list();
  await expect(stale.save({ ...SLOT, id: "auto" }, FILE)).rejects.toThrow("another tab");
  await expect(stale.remove("auto")).rejects.toThrow("another tab");
  expect(await stale.list()).toMatchObject([{ savedAt: 2 }]);
});
