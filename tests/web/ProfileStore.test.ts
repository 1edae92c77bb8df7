import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { clear, createStore, get, set } from "idb-keyval";
import { beforeEach, expect, test } from "vitest";
import { parseProfileText } from "../../emulator/handset/profile/Profile.ts";
import { GrantStore } from "../../emulator/web/storage/GrantStore.ts";
import { ProfileStore } from "../../emulator/web/storage/ProfileStore.ts";

const V1 = readFileSync("tests/fixtures/formats/profile-v1.json", "utf8");
const database = createStore("candybar-profiles", "profiles");

beforeEach(async () => {
  await clear(database);
  await set("my-phone", V1, database);
});

test("a version 1 profile opens, and a newer one is named and left alone", async () => {
  const newer = V1.replace('"version": 1', '"version": 2');
  await set("future", newer, database);
  const { profiles, refusals } = await new ProfileStore().load();
  expect(profiles.map(({ profile, text }) => [profile.name, text])).toEqual([["My phone", V1]]);
  expect(refusals).toEqual([expect.stringMatching(/^future: version: /)]);
  expect(await get("future", database)).toBe(newer);
});

test("a profile is replaced only on purpose", async () => {
  const text = V1.replace("My phone", "Another");
  const custom = { text, profile: parseProfileText(text, "test") };
  await expect(new ProfileStore().save(custom, false)).rejects.toThrow('already have a profile called "my-phone"');
  expect(await get("my-phone", database)).toBe(V1);
  await new ProfileStore().save(custom, true);
  expect(await get("my-phone", database)).toBe(text);
});

test("permissions of version 1 open, and those of a later one allow nothing", async () => {
  const stored = JSON.parse(readFileSync("tests/fixtures/formats/grants-v1.json", "utf8"));
  const database = createStore("candybar-permissions", "grants");
  await Promise.all([set("old", stored, database), set("new", { ...stored, version: 2 }, database)]);
  const grants = new GrantStore();
  await grants.add("old", "Scores", "read-pim");
  expect(await grants.rightsOf("old")).toEqual(["network example.com:80", "read-files", "read-pim"]);
  expect(await grants.rightsOf("new")).toEqual([]);
});
