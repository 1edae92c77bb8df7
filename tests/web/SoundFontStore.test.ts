import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { createStore, get, set } from "idb-keyval";
import { expect, test } from "vitest";
import { readSoundFont } from "../../emulator/audio/bank/readSoundFont.ts";
import { SoundFontStore } from "../../emulator/web/storage/SoundFontStore.ts";

const V1 = { version: 1, name: "Saw.sf2", file: new Blob([readFileSync("tests/fixtures/formats/sound-font-v1.sf2")]) };
const database = createStore("candybar-sound", "banks");

test("version 1 opens", async () => {
  await set("sound-font", V1, database);
  const { name, file } = await new SoundFontStore().load();
  const { presets } = await readSoundFont(await file.arrayBuffer());
  expect([name, presets.map((preset) => preset.name)]).toEqual(["Saw.sf2", ["Saw"]]);
});

test("a newer version is refused and left alone", async () => {
  await set("sound-font", { ...V1, version: 2 }, database);
  await expect(new SoundFontStore().load()).rejects.toThrow("newer Candybar");
  expect((await get("sound-font", database)).version).toBe(2);
});
