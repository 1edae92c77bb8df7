import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { SettingsStore } from "../../emulator/web/storage/SettingsStore.ts";

const V1 = readFileSync("tests/fixtures/formats/settings-v1.json", "utf8");

function open(text) {
  const stored = new Map([["candybar-settings", text]]);
  vi.stubGlobal("localStorage", { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
  const failures = [];
  const settings = new SettingsStore((message) => failures.push(message));
  return { settings, failures, text: () => stored.get("candybar-settings") };
}

test("version 1 opens, and a change keeps settings that are unknown here", () => {
  const { settings, text } = open(V1.replace("{", '{ "later": 7,'));
  expect(settings.current).toMatchObject({ volume: 35, muted: true, vibration: true });
  settings.change({ muted: false });
  expect(JSON.parse(text())).toEqual({ ...JSON.parse(V1), later: 7, muted: false });
});

test("vibration stays off, unless its value is damaged", () => {
  const { settings, text } = open(V1);
  settings.change({ vibration: false });
  expect(open(text()).settings.current.vibration).toBe(false);
  expect(open(text().replace('"vibration":false', '"vibration":0')).settings.current.vibration).toBe(true);
});

test("a damaged value or text gives the default", () => {
  expect(open(V1.replace("35", "900")).settings.current).toMatchObject({ volume: 80, muted: true });
  expect(open("{").settings.current).toMatchObject({ volume: 80, muted: false });
});

test("a newer version is left alone, and a change still takes effect", () => {
  const newer = V1.replace('"version": 1', '"version": 2');
  const { settings, failures, text } = open(newer);
  settings.change({ volume: 5 });
  expect([settings.current.volume, text()]).toEqual([5, newer]);
  expect(failures).toEqual([expect.stringContaining("newer Candybar")]);
});
