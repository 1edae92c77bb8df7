import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { profilesInFolder } from "../../emulator/handset/profile/profiles.ts";
import { SCHEMA_FILE, schemaText } from "../../emulator/tools/build-schema.ts";
import { profileOf } from "../support/devices.ts";

test("the folder takes a new phone from one file, which is named after its id", () => {
  const text = JSON.stringify({ ...profileOf("siemens-s65"), id: "acme-1" });
  expect(profilesInFolder({ "a/acme-1.json": text, "a/schema.json": "{}" }).map(({ id }) => id)).toEqual(["acme-1"]);
  expect(() => profilesInFolder({ "copy.json": text })).toThrow(`copy.json: id: "acme-1" is not the file's name`);
});

test("the folder has a current schema.json (npm run schema)", () => {
  expect(JSON.parse(readFileSync(SCHEMA_FILE, "utf8"))).toEqual(JSON.parse(schemaText()));
});
