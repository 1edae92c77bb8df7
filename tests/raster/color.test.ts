import fc from "fast-check";
import { expect, test } from "vitest";
import { ALPHA_TABLES, blend, opacityOf } from "../../emulator/raster/alpha.ts";
import { reduceColor, reduceColors } from "../../emulator/raster/colorDepth.ts";
import { seeded } from "./pictures.ts";

const channels = (argb) => [24, 16, 8, 0].map((shift) => (argb >> shift) & 0xff);

test("blending gives the nearest value in each channel", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer(), fc.nat(255), (source, under, alpha) => {
      const mixed = channels(source).map((value, at) => (value * alpha + channels(under)[at] * (255 - alpha)) / 255);
      expect(channels(blend(source, under, alpha))).toEqual([255, ...mixed.slice(1).map(Math.round)]);
    }),
    seeded,
  );
});

test.each([4, 16, 256])("with %i alpha levels, only clear is clear and only opaque is opaque", (levels) => {
  const table = ALPHA_TABLES[levels];
  expect([new Set(table).size, table.lastIndexOf(0), table.indexOf(255)]).toEqual([levels, 0, 255]);
});

test("opacity is told from the alpha values", () => {
  const kinds = [[-1], [-1, 0xff], [0, 0x80000000]].map((pixels) => opacityOf(Int32Array.from(pixels)));
  expect(kinds).toEqual(["opaque", "keyed", "translucent"]);
});

test.each([
  [4096, [8, 4, 4, 4]],
  [65536, [8, 5, 6, 5]],
  [262144, [8, 6, 6, 6]],
  [16777216, [8, 8, 8, 8]],
])("%i colours repeat the top bits of each channel", (colors, bits) => {
  const repeated = (value, count) => {
    const top = value.toString(2).padStart(8, "0").slice(0, count);
    return Number.parseInt(top.repeat(2).slice(0, 8), 2);
  };
  fc.assert(
    fc.property(fc.integer(), (argb) => {
      expect(channels(reduceColor(argb, colors))).toEqual(channels(argb).map((value, at) => repeated(value, bits[at])));
    }),
    seeded,
  );
});

test("two colours go by brightness", () => {
  expect([0x00ff00, 0x0000ff, 0x808080, 0x7f7f7f].map((rgb) => reduceColor(rgb, 2))).toEqual([
    0xffffff, 0, 0xffffff, 0,
  ]);
});

test.each([2, 4096, 65536, 262144, 16777216])("reducing many pixels to %i colours equals reducing each", (colors) => {
  const pixels = Int32Array.from(fc.sample(fc.integer(), seeded));
  const reduced = pixels.slice();
  reduceColors(reduced, colors);
  expect(reduced).toEqual(pixels.map((argb) => reduceColor(argb, colors)));
});
