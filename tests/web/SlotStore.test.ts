import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { createStore, get, set } from "idb-keyval";
import { expect, test } from "vitest";
import { readStateHeader } from "../../emulator/handset/state/stateFile.ts";
import { placesIn, SlotStore } from "../../emulator/web/states/SlotStore.ts";

const SLOT = JSON.parse(readFileSync("tests/fixtures/formats/state-slot-v1.json", "utf8"));
const FILE = new Uint8Array(readFileSync("tests/fixtures/formats/state-v1.state"));
const database = createStore("candybar-states", "slots");

test("version 1 opens, for its own JAR alone, and is removed whole", async () => {
  await set(["slot", "a", "slot-1"], SLOT, database);
  await set(["file", "a", "slot-1"], FILE, database);
  const store = new SlotStore("a");
  expect([await store.list(), await new SlotStore("b").list()]).toEqual([[SLOT], []]);
  expect(readStateHeader(await store.fileOf("slot-1"), "slot").device.name).toBe(SLOT.handset);
  await store.remove(SLOT);
  expect([await store.list(), await store.fileOf("slot-1")]).toEqual([[], undefined]);
});

test("a slot of a newer version is left alone", async () => {
  await set(["slot", "c", "slot-1"], { ...SLOT, version: 2 }, database);
  await expect(new SlotStore("c").save(SLOT, FILE)).rejects.toThrow("newer Candybar");
  expect((await get(["slot", "c", "slot-1"], database)).version).toBe(2);
});

test("a state that another tab has saved is neither replaced nor deleted unseen", async () => {
  const [stale, other] = [new SlotStore("d"), new SlotStore("d")];
  const newer = { ...SLOT, savedAt: SLOT.savedAt + 1 };
  await other.save(newer, FILE, undefined);
  for (const change of [stale.save(SLOT, FILE, undefined), stale.save(SLOT, FILE, SLOT), stale.remove(SLOT)])
    await expect(change).rejects.toMatchObject({ found: newer });
  await stale.save(SLOT, FILE, newer);
  expect(await other.list()).toEqual([SLOT]);
});

test("the first version's one place is a place among the others", () => {
  const slots = ["auto", "quick", "auto-x1"].map((id, savedAt) => ({ ...SLOT, id, savedAt }));
  expect(placesIn(slots).map(({ id }) => id)).toEqual(["auto-x1", "auto"]);
});
