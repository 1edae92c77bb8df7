import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { allProfiles, findProfile, PROFILE_PARTS } from "../../emulator/cli/profiles.ts";
import { parseProfile } from "../../emulator/handset/profile/Profile.ts";
import { readProfileFolder } from "../../emulator/handset/profile/profiles.ts";
import { SCHEMA_FILE, schemaText } from "../../emulator/tools/build-schema.ts";
import shortlist from "../../emulator/web/devices/shortlist.json";
import * as page from "../../emulator/web/profiles.ts";
import released from "../fixtures/formats/built-in-profiles-v1.json";

test("the folder takes a new phone from one file, which is named after its id", () => {
  const text = JSON.stringify({ ...findProfile("siemens-s65"), id: "acme-1" });
  const folder = readProfileFolder({ "a/acme-1.json": text, "a/schema.json": "{}", "a/skins/b.json": "{}" });
  expect(folder.find("schema")).toBeUndefined();
  expect(folder.find("acme-1")).toBe(folder.all()[0]);
  expect(folder.all().map(({ id }) => id)).toEqual(["acme-1"]);
  expect(() => readProfileFolder({ "copy.json": text }).all()).toThrow(
    `copy.json: id: "acme-1" is not the file's name`,
  );
});

test("the folder has a current schema.json (npm run schema)", () => {
  expect(JSON.parse(readFileSync(SCHEMA_FILE, "utf8"))).toEqual(JSON.parse(schemaText()));
});

test("the page has the same phones, and knows the default and the shortlist before it downloads them", () => {
  expect(page.PROFILES).toEqual(allProfiles());
  expect(page.DEFAULT_PROFILE).toEqual(allProfiles()[0]);
  expect(shortlist).toEqual(
    allProfiles()
      .filter(({ shortlisted }) => shortlisted)
      .map(({ id, name }) => ({ id, name })),
  );
});

test.each(released)("the released $id still loads, and the built-in one has only gained fields and APIs", (file) => {
  const { $schema, estimates, skin, ...fields } = parseProfile(file, file.id, PROFILE_PARTS);
  const { family, shortlisted, speed, flip, roots, strictFiles, ...now } = findProfile(file.id);
  const { shape } = now.skin;
  expect(now).toEqual({
    ...fields,
    platform: { ...fields.platform, apis: expect.arrayContaining([...fields.platform.apis]) },
    skin: { ...skin, shape },
    estimates: expect.arrayContaining([...estimates]),
  });
});

const MINE = { version: 2, id: "mine", name: "Mine", family: "siemens-x65", estimates: [] };
const read = (changes) => parseProfile({ ...MINE, ...changes }, "mine.json", PROFILE_PARTS);

test("a profile's objects are merged with its family's, and its lists replace them", () => {
  const mine = read({ limits: { jar: null }, keys: { codes: { soft1: -7 } }, quirks: ["baseline-wrong"] });
  const { limits, keys, skin } = findProfile("siemens-s65");
  expect(mine).toMatchObject({ limits: { heap: limits.heap, jar: null }, quirks: ["baseline-wrong"], skin });
  expect(mine.keys.codes).toMatchObject({ soft1: -7, soft2: keys.codes.soft2 });
  expect(parseProfile(JSON.parse(JSON.stringify(mine)), "in full")).toEqual(mine);
});

test.each([
  [{ family: undefined }, "version: expected 1, not 2, in a profile that names no family"],
  [{ family: "siemens-x66" }, 'family: there is no family "siemens-x66"'],
  [{ skin: "constructor" }, 'skin: there is no skin "constructor"'],
  [{ limits: { heep: 1 } }, "limits.heep: there is no such field"],
  [{ screen: { width: 50 } }, "screen.canvas: does not fit"],
])("%j is refused", (changes, reason) => {
  expect(() => read(changes)).toThrow(`mine.json: ${reason}`);
});
