import { expect, test } from "vitest";
import { allProfiles, findProfile } from "../../emulator/cli/profiles.ts";
import { coveringSet } from "../../emulator/handset/profile/coveringSet.ts";

const set = coveringSet(allProfiles());

test("the set begins with the default, and has every quirk, soft key, level and least limit", () => {
  expect(set[0].id).toBe("motorola-e398");
  const facts = (profiles) => ({
    quirks: new Set(profiles.flatMap(({ quirks }) => quirks)),
    softKeys: new Set(profiles.map(({ keys }) => keys.codes.soft1)),
    levels: new Set(profiles.map(({ platform }) => platform.midp + platform.cldc)),
    widths: new Set(profiles.map(({ screen }) => screen.canvas.width)),
    heap: Math.min(...profiles.map(({ limits }) => limits.heap)),
    speed: Math.min(...profiles.map(({ speed }) => speed.bytecodesPerMs)),
  });
  expect(facts(set)).toEqual(facts(allProfiles()));
  expect(set.length).toBeLessThan(25);
});

test("a phone that differs in nothing that a game can meet is left out", () => {
  const phone = findProfile("nokia-6300");
  expect(coveringSet([phone, { ...phone, id: "twin" }])).toEqual([phone]);
  expect(coveringSet([])).toEqual([]);
});
