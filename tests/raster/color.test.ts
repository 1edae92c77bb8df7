import { Canvas, Image } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { argbOf, drawn, withScreen } from "../api/midp/lcdui/images.ts";
import { onPhone, show } from "../support/phone.ts";
import { FINE_PHONE, seeded } from "./pictures.ts";

const channels = (argb) => [24, 16, 8, 0].map((shift) => (argb >> shift) & 0xff);
const imageOf = (pixels) => Image.createRGBImage(pixels, pixels.length, 1, true);
const reduced = (pixels, colors) =>
  onPhone(() => {
    const g = Image.createImage(1, 1).getGraphics();
    return pixels.map((argb) => g.getDisplayColor(argb));
  }, withScreen({ colors }));
const SAMPLES = fc.sample(fc.integer(), { ...seeded, numRuns: 170 });

/** What each pixel becomes when it is drawn over this colour. */
function laidOver(under, pixels) {
  const image = drawn(pixels.length, 1, (g) => {
    g.setColor(under);
    g.fillRect(0, 0, pixels.length, 1);
    g.drawImage(imageOf(pixels), 0, 0, 0);
  });
  return argbOf(image);
}

test("blending gives the nearest value in each channel", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer(), fc.nat(255), (source, under, alpha) => {
      const mixed = channels(source).map((value, at) => (value * alpha + channels(under)[at] * (255 - alpha)) / 255);
      const [result] = onPhone(() => laidOver(under, [(alpha << 24) | (source & 0xffffff)]), FINE_PHONE);
      expect(channels(result)).toEqual([255, ...mixed.slice(1).map(Math.round)]);
    }),
    seeded,
  );
});

test.each([4, 16, 256])("with %i alpha levels, only clear is clear and only opaque is opaque", (levels) => {
  const ramp = Array.from({ length: 256 }, (_, alpha) => alpha << 24);
  const table = onPhone(() => argbOf(imageOf(ramp)).map((argb) => argb >>> 24), withScreen({ alphaLevels: levels }));
  expect([new Set(table).size, table.lastIndexOf(0), table.indexOf(255)]).toEqual([levels, 0, 255]);
});

test("an image is drawn right whether its pixels are opaque, partly clear or translucent", () => {
  const drawings = onPhone(
    () => [[-1], [-1, 0xff], [0, 0x80ffffff | 0]].map((pixels) => laidOver(0, pixels)),
    FINE_PHONE,
  );
  expect(drawings).toEqual([[0xffffffff], [0xffffffff, 0xff000000], [0xff000000, 0xff808080]]);
});

test.each([
  [4096, [4, 4, 4]],
  [65536, [5, 6, 5]],
  [262144, [6, 6, 6]],
  [16777216, [8, 8, 8]],
])("%i colours repeat the top bits of each channel", (colors, bits) => {
  const repeated = (value, count) => {
    const top = value.toString(2).padStart(8, "0").slice(0, count);
    return Number.parseInt(top.repeat(2).slice(0, 8), 2);
  };
  const expected = SAMPLES.map((argb) =>
    channels(argb)
      .slice(1)
      .map((value, at) => repeated(value, bits[at])),
  );
  expect(reduced(SAMPLES, colors).map((rgb) => channels(rgb).slice(1))).toEqual(expected);
});

test("two colours go by brightness", () => {
  expect(reduced([0x00ff00, 0x0000ff, 0x808080, 0x7f7f7f], 2)).toEqual([0xffffff, 0, 0xffffff, 0]);
});

test.each([2, 4096, 65536, 262144, 16777216])("a screen of %i colours shows what getDisplayColor says", (colors) => {
  class Strip extends Canvas {
    paint(g) {
      g.drawRGB(SAMPLES, 0, SAMPLES.length, 0, 0, SAMPLES.length, 1, false);
    }
  }
  const { handset } = show(() => new Strip(), withScreen({ colors }));
  handset.advance(100);
  const shown = [...handset.screenshot().pixels.subarray(0, SAMPLES.length)];
  expect(shown.map((argb) => argb & 0xffffff)).toEqual(reduced(SAMPLES, colors));
});
