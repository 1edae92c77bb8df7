import { expect, test } from "vitest";
import { pixelAt } from "../../support/phone.ts";
import { linesOf, runCase } from "./cases.ts";

const [HORIZONTAL, VERTICAL] = [0x2000, 0x4000];
const onMidp1 = (name, ...numbers) =>
  linesOf(runCase("nokia-3510i", [`NokiaGraphics.${name}`, ...numbers], { ms: 5000 }));
const withAlpha = (name) => linesOf(runCase("nokia-6300", [`NokiaGraphics.${name}`]));

test.each([
  [0, "##. #.."],
  [90, ".. #. ##"],
  [180, "..# .##"],
  [270, "## .# .."],
  [HORIZONTAL, ".## ..#"],
  [VERTICAL, "#.. ##."],
  [90 | HORIZONTAL, ".. .# ##"],
  [90 | VERTICAL, "## #. .."],
  [90 | HORIZONTAL | VERTICAL, "## .# .."],
])("manipulation %i turns anticlockwise, then flips", (manipulation, picture) => {
  const rows = picture.split(" ");
  expect(onMidp1("Manipulation", manipulation, rows[0].length, rows.length)).toEqual([picture, picture]);
});

test.each([
  ...[1, -1, 2, 4, 8, 332].map((format) => [format, 8]),
  ...[4444, 444, 555, 1555, 565].map((format) => [format, 16]),
  ...[888, 8888].map((format) => [format, 32]),
])("a pattern survives format %i, at an odd offset and a wider scan length", (format, bits) => {
  expect(onMidp1("RoundTrip", format, bits)).toEqual(Array(10).fill(expect.stringMatching(/^(?=.*#)([#. ]{89})=\1$/)));
});

test.each([
  [332, 8, "e1"],
  [4444, 16, "ff05"],
  [444, 16, "f05"],
  [555, 16, "7c0a"],
  [1555, 16, "fc0a"],
  [565, 16, "f80a"],
  [888, 32, "ff0055"],
])("format %i puts each channel in its place", (format, bits, value) => {
  expect(onMidp1("Channels", format, bits)).toEqual([value]);
});

test("the 1-bit packings run from a byte's top bit, and down from its bottom bit, and spare the other bits", () => {
  expect(onMidp1("Packings").join(" ")).toBe("83 e1 0 fe fe 0 0 3 3 0");
});

test("a transparent image stays so where masks, alpha and shapes leave it", () => {
  expect(onMidp1("Transparency")).toEqual(["#.__ _#_#", "c5", "#... .#.#"]);
});

test("an ARGB colour blends each of Graphics' pixels once, until setColor", () => {
  expect(withAlpha("ArgbColour")).toEqual(["128 ff7f7f7f ff7f7f7f ffffffff", "255 ff000000"]);
});

test("translucent paint on a clear image stays translucent", () => {
  expect(withAlpha("Translucence")).toEqual(["80ff0000 80ff0000"]);
});

test("polygons fill by the even-odd rule, within the clip, however large", () => {
  expect(onMidp1("EvenOdd")).toEqual(["##...##", "##.#.##"]);
});

test("bad arguments are refused, and an empty region is not", () => {
  expect(onMidp1("BadArguments")).toEqual([
    "accepted",
    "NullPointerException",
    ...Array(3).fill("IllegalArgumentException"),
    ...Array(2).fill("ArrayIndexOutOfBoundsException"),
    "000",
  ]);
});

test("a DirectGraphics kept from the first paint follows the clip and origin of later ones", () => {
  const picture = runCase("nokia-3510i", ["NokiaGraphics.Kept"]).screenshot();
  expect([9, 10, 11, 12].map((x) => pixelAt(picture, x, 10))).toEqual([0xffffff, 0, 0, 0xffffff]);
});

test.each(["nokia-3410", "nokia-3510i", "nokia-6600", "nokia-e71"])(
  "a FullCanvas on the %s has the whole screen and the soft keys, and no Commands",
  (device) => {
    const handset = runCase(device, ["NokiaGraphics.Full"], { keys: "200:soft1 400:soft2" });
    const refusals = Array(2).fill("IllegalStateException");
    expect(linesOf(handset)).toEqual([...refusals, `${handset.lcd().height}`, "key -6", "key -7"]);
  },
);

test.each(["nokia-3510i", "nokia-6600", "nokia-6300", "sony-ericsson-k800i"])(
  "the native format of the %s fits a short[]",
  (device) => {
    expect(linesOf(runCase(device, ["NokiaGraphics.NativeFormat"]))).toEqual(["-1"]);
  },
);
