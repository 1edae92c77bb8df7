import { readFileSync } from "node:fs";
import { RecordStore, RecordStoreFullException } from "candybar/midp";
import { afterEach, expect, test, vi } from "vitest";
import { Settings } from "../../../midlets/common/Settings.ts";
import { onPhone } from "../../support/phone.ts";

afterEach(() => vi.restoreAllMocks());

test("a record of version 1 still opens", () => {
  const saved = readFileSync(new URL("../fixtures/settings-v1.json", import.meta.url), "utf8");
  const settings = onPhone(() => new Settings(), { storage: { read: () => saved, write() {} } });
  expect([settings.bestScore, settings.soundOn]).toEqual([70_128, false]);
});

test("only a higher score replaces the best, and is stored at once", () => {
  onPhone(() => {
    const settings = new Settings();
    for (const score of [200, 40_000, 300]) settings.offerScore(score);
    expect(new Settings().bestScore).toBe(40_000);
  });
});

test("a record from a later version is left alone", () => {
  onPhone(() => {
    const store = RecordStore.openRecordStore("settings", true);
    store.addRecord(Int8Array.of(2, 9, 9), 0, 3);
    const settings = new Settings();
    settings.toggleSound();
    expect([settings.bestScore, settings.soundOn]).toEqual([0, false]);
    expect([...store.getRecord(1)]).toEqual([2, 9, 9]);
  });
});

test("when storage fails, the values last and the next save tries again", () => {
  onPhone(() => {
    const open = vi.spyOn(RecordStore, "openRecordStore").mockImplementation(() => {
      throw new RecordStoreFullException();
    });
    const settings = new Settings();
    settings.offerScore(12);
    settings.save();
    expect(settings.bestScore).toBe(12);
    open.mockRestore();
    settings.save();
    expect(new Settings().bestScore).toBe(12);
  });
});
