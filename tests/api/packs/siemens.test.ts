import { expect, test } from "vitest";
import { profileOf } from "../../support/devices.ts";
import { pixelAt } from "../../support/phone.ts";
import { linesOf, runCase } from "./cases.ts";

const MARKS = { 0: "#", 16777215: ".", 16711680: " " };
const device = { ...profileOf("siemens-s65"), platform: { cldc: "1.0", midp: "1.0", apis: ["siemens"] } };
const onMidp1 = (name) => runCase(device, [`Siemens.${name}`]);

/** The top of the screen, with # for black, a dot for white and a space for the red behind. */
function rowsOf(handset, height) {
  const picture = handset.screenshot();
  const row = (y) => Array.from({ length: 30 }, (_, x) => MARKS[pixelAt(picture, x, y)] ?? "?");
  return Array.from({ length: height }, (_, y) => row(y).join("").trimEnd());
}

test("bitmaps become images, whose pixels can be read, written and mirrored", () => {
  const handset = onMidp1("Bitmaps");
  expect(rowsOf(handset, 4)).toEqual(["#..", ".##", "# .", ".   ##."]);
  expect(linesOf(handset)).toEqual(["11010 1", "IllegalArgumentException"]);
});

test("a masked sprite is drawn over a background that scrolls and repeats", () => {
  const handset = onMidp1("Scene");
  expect(rowsOf(handset, 1)).toEqual(["#####.#.#.#.##..####"]);
  expect(linesOf(handset)).toEqual(["false", "true", "true", "false"]);
});

test("blitToScreen shows an image with no paint", () => {
  expect(rowsOf(onMidp1("Blit"), 3)).toEqual(["", "", "   #......."]);
});

test("the colour game API needs no MIDP 2.0", () => {
  expect(rowsOf(onMidp1("Layers"), 1)).toEqual(["#.#"]);
});

test("color_game has none of the quirks of the S65's MIDP classes", () => {
  expect(linesOf(runCase("siemens-s65", ["Siemens.NoQuirks"], { keys: "100:fire+500" }))).toEqual(["keys 256, x 0"]);
});
