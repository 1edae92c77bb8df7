import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { createStore, get, promisifyRequest, set } from "idb-keyval";
import { expect, test } from "vitest";
import { readSoundFont } from "../../emulator/audio/bank/readSoundFont.ts";
import { openSoundFonts } from "../../emulator/web/storage/databases.ts";
import { bytesOf, SoundFontStore } from "../../emulator/web/storage/SoundFontStore.ts";

const V1 = { version: 1, name: "Saw.sf2", file: new Blob([readFileSync("tests/fixtures/formats/sound-font-v1.sf2")]) };
const database = createStore("candybar-sound", "banks");

test("version 1 opens", async () => {
  await set("sound-font", V1, database);
  const font = await new SoundFontStore().load();
  const { presets } = await readSoundFont(await bytesOf(font));
  expect([font.name, presets.map((preset) => preset.name)]).toEqual(["Saw.sf2", ["Saw"]]);
});

test("it is stored as bytes, which a private window of Safari accepts", async () => {
  await new SoundFontStore().save("Mine.sf2", Uint8Array.of(1, 2));
  expect(await get("sound-font", database)).toEqual({ version: 1, name: "Mine.sf2", file: Uint8Array.of(1, 2) });
});

test("a write whose request fails keeps its cause", async () => {
  const addTwice = openSoundFonts()("readwrite", (store) => {
    for (const value of [1, 2]) store.add(value, "twice");
    return promisifyRequest(store.transaction);
  });
  await expect(addTwice).rejects.toMatchObject({ name: "ConstraintError" });
});

test("a newer version is refused and left alone", async () => {
  await set("sound-font", { ...V1, version: 2 }, database);
  await expect(new SoundFontStore().load()).rejects.toThrow("newer Candybar");
  expect((await get("sound-font", database)).version).toBe(2);
});
