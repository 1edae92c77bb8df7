import { expect, test } from "vitest";
import { findProfile } from "../../emulator/cli/profiles.ts";
import { keyLegendOf } from "../../emulator/web/input/keyMap.ts";

const legendOf = (id) => Object.fromEntries(keyLegendOf(findProfile(id)).map(({ name, caps }) => [name, caps]));

test("the legend lists only the keys that a phone has", () => {
  expect(legendOf("sony-ericsson-k750i")).toMatchObject({ "Clear key": ["Backspace"], "Back key": ["B"] });
  expect(legendOf("sony-ericsson-k750i")).not.toHaveProperty("Menu key");
  expect(legendOf("motorola-e398")).not.toHaveProperty("Clear key");
});

test("the legend names each digit on a phone that lacks some", () => {
  expect(legendOf("motorola-e398").Digits).toEqual(["0–9", "Numpad"]);
  expect(legendOf("nokia-5800").Digits).toEqual(["7", "9"]);
});
