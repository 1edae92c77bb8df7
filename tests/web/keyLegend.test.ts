import { expect, test } from "vitest";
import { findProfile } from "../../emulator/cli/profiles.ts";
import { DEFAULT_KEYBOARD } from "../../emulator/web/controls/Control.ts";
import { keyLegendOf } from "../../emulator/web/controls/keyLegend.ts";
import { hasKey } from "../../emulator/web/input/HeldKeys.ts";

const legendOf = (id, changes = {}) =>
  Object.fromEntries(
    keyLegendOf(new Map([...DEFAULT_KEYBOARD, ...Object.entries(changes)]), (key) => hasKey(findProfile(id), key)),
  );

test("the legend lists only the keys that a phone has", () => {
  expect(legendOf("sony-ericsson-k750i")).toMatchObject({ "Clear key": ["Backspace"], "Back key": ["B"] });
  expect(legendOf("sony-ericsson-k750i")).not.toHaveProperty("Menu key");
  expect(legendOf("motorola-e398")).not.toHaveProperty("Clear key");
});

test("the legend names each digit on a phone that lacks some", () => {
  expect(legendOf("motorola-e398").Digits).toEqual(["0–9", "Numpad"]);
  expect(legendOf("nokia-5800").Digits).toEqual(["7", "9"]);
});

test("a changed control gets a row of its own", () => {
  const legend = legendOf("motorola-e398", { KeyW: "up", BracketLeft: "5", KeyC: "5" });
  expect(legend).toMatchObject({
    Up: ["↑", "W"],
    Down: ["↓"],
    "Right soft key": ["F2"],
    Digits: [..."012346789"],
    "5 key": ["C", "5", "Bracket Left"],
    "Green key: incoming call": [],
    "* and #": ["-", "="],
  });
  expect(legend).not.toHaveProperty("Move");
});
