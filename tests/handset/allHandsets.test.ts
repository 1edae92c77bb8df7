import { Handset, loadSuite } from "candybar";
import { expect, test } from "vitest";
import { allProfiles, PROFILE_PARTS } from "../../emulator/cli/profiles.ts";
import { atOwnSpeed } from "../../emulator/handset/profile/atOwnSpeed.ts";
import { parseProfile } from "../../emulator/handset/profile/Profile.ts";
import { matching, optionsOf } from "../../emulator/web/devices/filters.ts";

const arkanoid = loadSuite("arkanoid");
const onePerFamily = [...new Map(allProfiles().map((profile) => [profile.family, profile])).values()];

test.each(onePerFamily)("Arkanoid starts within the limits of the $name", ({ id }) => {
  const handset = new Handset({ device: id, strict: true });
  handset.launch(arkanoid);
  handset.play("100:fire", 300);
  expect([handset.state, handset.errors]).toEqual(["active", []]);
});

test("every family and skin is used, and just the flips can be closed", () => {
  expect(new Set(allProfiles().map(({ family }) => family))).toEqual(new Set(PROFILE_PARTS.families.keys()));
  expect(new Set(allProfiles().map(({ id }) => id))).toEqual(new Set(PROFILE_PARTS.skins.keys()));
  expect(allProfiles().filter(({ flip, skin }) => !!flip !== (skin.shape === "flip"))).toEqual([]);
});

test("at its own speed each phone is a valid profile, and stays as it is", () => {
  for (const profile of allProfiles()) {
    const own = atOwnSpeed(profile);
    expect(own.pace.bytecodesPerMs).toBe(profile.speed.bytecodesPerMs);
    expect(parseProfile(own, own.id)).toEqual(own);
    expect(atOwnSpeed(own)).toBe(own);
  }
});

test("the gallery finds phones by words, maker, screen and API", () => {
  const found = (search, filters = {}) => matching(allProfiles(), search, filters).map(({ id }) => id);
  expect(optionsOf("Maker", allProfiles()).join()).toBe("LG,Motorola,Nokia,Sagem,Samsung,Siemens,Sony Ericsson");
  expect(found(" ngage ")).toEqual(["nokia-n-gage"]);
  expect(found("FLIP 240x320", { Maker: "Motorola" })).toEqual(["motorola-v3x"]);
  expect(found("", { Screen: "Touch", API: "Samsung's APIs" })).toEqual(["samsung-s5230"]);
  expect(found("", { Maker: "" })).toHaveLength(allProfiles().length);
});
