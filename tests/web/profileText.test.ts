import { expect, test } from "vitest";
import { parseProfileText } from "../../emulator/handset/profile/Profile.ts";
import { copyOf, locateField } from "../../emulator/web/devices/profileText.ts";
import { PROFILES } from "../../emulator/web/profiles.ts";

test.each(PROFILES)("a copy of $id differs only in its id and name", (profile) => {
  const copy = parseProfileText(copyOf(profile, PROFILES), "copy");
  expect(copy).toEqual({ ...profile, $schema: undefined, id: `my-${profile.id}`, name: `My ${profile.name}` });
  expect(parseProfileText(copyOf(profile, [copy]), "second").id).toBe(`my-${profile.id}-2`);
});

test("a field is found at its own depth, or else its parent is", () => {
  const text = '{ "note": "{", "screen": { "canvas": { "width": 1 }, "width": 2 }, "skin": { "height": 3 } }';
  expect(locateField(text, "screen.width")[0]).toBe(text.indexOf('"width": 2'));
  expect(text.slice(...locateField(text, "screen.height"))).toBe('"screen"');
  expect(locateField(text, "absent")).toBeUndefined();
});
