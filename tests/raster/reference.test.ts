import fc from "fast-check";
import { expect, test } from "vitest";
import { Kernel } from "../../emulator/kernel/Kernel.ts";
import { Trace } from "../../emulator/kernel/Trace.ts";
import { theArena } from "../../emulator/raster/Arena.ts";
import { opacityOf, reduceAlpha } from "../../emulator/raster/alpha.ts";
import { copyArea, drawRegion } from "../../emulator/raster/blit.ts";
import { reduceColors } from "../../emulator/raster/colorDepth.ts";
import { Typeface } from "../../emulator/raster/font/Typeface.ts";
import { layPixels, layStencil, openStencil } from "../../emulator/raster/laying.ts";
import { drawLine, drawRect, fillTriangle } from "../../emulator/raster/lines.ts";
import { Pen } from "../../emulator/raster/Pen.ts";
import { filledSurface, fillRect } from "../../emulator/raster/rectangles.ts";
import { drawRows } from "../../emulator/raster/rows.ts";
import { Surface } from "../../emulator/raster/Surface.ts";
import { drawTiles } from "../../emulator/raster/tiles.ts";
import * as copies from "./reference/copies.ts";
import * as pixels from "./reference/pixels.ts";
import * as shapes from "./reference/shapes.ts";
import { drawText } from "./reference/text.ts";

const RUNS = { seed: 398, numRuns: 600 };
const COSTS = { pixel: 1000, blend: 1_000_000, byte: 1_000_000_000, decode: 0 };
const GUARD = 0x12345678;

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const near = between(-12, 60);
const anywhere = fc.oneof({ arbitrary: near, weight: 6 }, fc.integer());
const levels = fc.constantFrom(2, 4, 16, 256);
const opacity = fc.constantFrom("opaque", "keyed", "translucent");

/** Runs of clear, opaque and translucent pixels, so that every sort of group of four turns up. */
function noise(length, seed) {
  let state = seed | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state;
  };
  let sort = 0;
  return Int32Array.from({ length }, () => {
    if ((next() & 3) === 0) sort = (next() >>> 0) % 3;
    return sort === 0 ? next() & 0xffffff : sort === 1 ? next() | pixels.OPAQUE : next();
  });
}

const noisy = (width, height, seed) => new Surface(width, height, noise(width * height, seed));
const anySurface = fc.tuple(between(1, 70), between(1, 40), fc.integer());
const anyPen = fc.record({
  surface: anySurface,
  keepsAlpha: fc.boolean(),
  clip: fc.option(fc.tuple(between(-5, 20), between(-5, 20), between(0, 70), between(0, 40)), { freq: 2 }),
  color: fc.integer().map((rgb) => rgb | pixels.OPAQUE),
  dotted: fc.boolean(),
});

function penFor({ surface, keepsAlpha, clip, color, dotted }) {
  const pen = Object.assign(new Pen(Object.assign(noisy(...surface), { keepsAlpha })), { color, dotted });
  if (clip) pen.narrowClip(...clip);
  return pen;
}

/** Each charge that `draw` makes, in microseconds. */
function chargesOf(draw) {
  const charges = [];
  const kernel = Object.assign(new Kernel(new Trace(), COSTS), { runningThread: {} });
  kernel.clock.owe = (micros) => charges.push(micros);
  kernel.enter(draw);
  return charges;
}

/** Both must leave the same pixels and make the same charges, and ours must not touch its neighbours in the arena. */
function expectSame(settings, ours, reference) {
  const [pen, plainPen] = [penFor(settings), penFor(settings)];
  const expected = [];
  plainPen.charge = (kind, amount) => amount > 0 && expected.push((COSTS[kind] * amount) / 1000);
  reference(plainPen);

  const before = filledSurface(61, 1, GUARD);
  theArena().admit(pen.surface);
  const after = filledSurface(61, 1, GUARD);
  expect(chargesOf(() => ours(pen)).join()).toBe(expected.join());
  expect(pen.surface.pixels.findIndex((pixel, at) => pixel !== plainPen.surface.pixels[at])).toBe(-1);
  expect([...before.pixels, ...after.pixels].every((pixel) => pixel === GUARD)).toBe(true);
}

function compare(ours, reference, anyArguments) {
  const property = (settings, args) =>
    expectSame(
      settings,
      (pen) => ours(pen, ...args),
      (pen) => reference(pen, ...args),
    );
  fc.assert(fc.property(anyPen, anyArguments, property), RUNS);
}

const coordinates = (count) => fc.tuple(...Array(count).fill(anywhere));

/** An x, a y, a width and a height. */
const regionOf = (width, height) =>
  fc
    .tuple(between(0, width - 1), between(0, height - 1))
    .chain(([x, y]) => fc.tuple(fc.constant(x), fc.constant(y), between(0, width - x), between(0, height - y)));

test.each([
  ["fillRect", fillRect, shapes.fillRect, 4],
  ["drawLine", drawLine, shapes.drawLine, 4],
  ["drawRect", drawRect, shapes.drawRect, 4],
  ["fillTriangle", fillTriangle, shapes.fillTriangle, 6],
])("%s matches the reference", (_name, draw, reference, count) => compare(draw, reference, coordinates(count)));

test("a fill of whole rows matches the reference", () => {
  compare(fillRect, shapes.fillRect, fc.tuple(fc.constant(0), between(-3, 3), fc.constant(99), between(1, 50)));
});

test("drawRegion matches the reference, for each opacity and transform", () => {
  const args = anySurface.chain((source) =>
    fc
      .tuple(opacity, regionOf(source[0], source[1]), between(0, 7), between(-9, 20), between(-9, 20))
      .map(([opacity, region, ...rest]) => [noisy(...source), opacity, ...region, ...rest]),
  );
  compare(drawRegion, copies.drawRegion, args);
});

test("drawRows matches the reference, for both kinds of array and any scan length", () => {
  const args = fc
    .tuple(between(1, 80), between(1, 20), fc.oneof(between(-90, 90), between(-900, 900)), fc.integer(), fc.boolean())
    .chain(([width, height, scanLength, seed, isPlain]) => {
      const reach = (height - 1) * Math.abs(scanLength);
      const values = noise(reach + width + (seed & 1), seed);
      const start = [isPlain ? [...values] : values, (scanLength < 0 ? reach : 0) + (seed & 1), scanLength];
      return fc
        .tuple(between(-9, 20), between(-9, 20), fc.option(levels, { nil: undefined }))
        .map(([x, y, levels]) => [...start, x, y, width, height, levels]);
    });
  compare(drawRows, copies.drawRows, args);
});

test("copyArea matches the reference, however the two boxes overlap", () => {
  const cases = anyPen.chain((settings) =>
    fc.tuple(fc.constant(settings), regionOf(...settings.surface), between(-9, 9), between(-2, 2)),
  );
  const property = ([settings, region, across, down]) => {
    const args = [...region, region[0] + across, region[1] + down];
    expectSame(
      settings,
      (pen) => copyArea(pen, ...args),
      (pen) => copies.copyArea(pen, ...args),
    );
  };
  fc.assert(fc.property(cases, property), RUNS);
});

test("drawTiles matches the reference, down to tiles of one pixel", () => {
  const side = fc.constantFrom(1, 1, 3, 8, 13);
  const args = fc
    .tuple(side, side, opacity, between(1, 80), between(1, 50), fc.nat(999), between(-20, 9), between(-20, 9))
    .map(([width, height, opacity, columns, rows, seed, x, y]) => {
      const map = { columns, rows, tileAt: (column, row) => (seed + column * (row + 3)) % 7 };
      return [noisy(3 * width, 2 * height, seed), opacity, width, height, map, x, y];
    });
  compare(drawTiles, copies.drawTiles, args);
});

test("layPixels matches the reference", () => {
  const values = noise(61 * 61, 7);
  const argbAt = (across, down) => values[61 * down + across];
  compare(layPixels, copies.layPixels, fc.tuple(near, near, near, near, fc.constant(argbAt)));
});

test("a shape on the stencil is blended once, and leaves it blank", () => {
  const ours = (pen, alpha, corners) => {
    fillTriangle(openStencil(pen), ...corners);
    layStencil(pen, alpha, 0, 0, Infinity, Infinity);
  };
  const reference = (pen, alpha, corners) => {
    const { width, height } = pen.surface;
    const stencil = new Surface(width, height);
    shapes.fillTriangle({ ...pen, surface: stencil }, ...corners);
    copies.layPixels(pen, 0, 0, width, height, (x, y) => stencil.pixels[y * width + x] & ((alpha << 24) | 0xffffff));
  };
  compare(ours, reference, fc.tuple(between(0, 255), coordinates(6)));
});

test("text matches the reference, clipped or not", () => {
  const styles = [
    { face: "small", scale: 1, height: 16 },
    { face: "large", scale: 2, height: 50 },
  ];
  const text = fc.string({ unit: between(0, 0x7f).map((code) => String.fromCharCode(code)) });
  const args = fc.tuple(fc.constantFrom(...styles), text, between(-40, 30), between(-25, 15));
  compare((pen, style, ...rest) => Typeface.of(style).draw(pen, ...rest), drawText, args);
});

test.each([4, 16, 256])("every alpha blends every channel as the reference does, at %i levels", (levels) => {
  const values = Int32Array.from({ length: 2 ** 16 }, (_, at) => (at << 16) | (Math.imul(at, 0x9e3779b1) >>> 16));
  for (const keepsAlpha of [false, true]) {
    expectSame(
      { surface: [256, 256, levels], keepsAlpha },
      (pen) => drawRows(pen, values, 0, 256, 0, 0, 256, 256, levels),
      (pen) => copies.drawRows(pen, values, 0, 256, 0, 0, 256, 256, levels),
    );
  }
});

test("whole surfaces are reduced and classed as the reference does", () => {
  const colors = fc.constantFrom(...Object.keys(pixels.REDUCTIONS).map(Number));
  const property = (shape, levels, colors) => {
    const surface = noisy(...shape);
    const original = [...surface.pixels];
    expect(opacityOf(surface)).toBe(pixels.opacityOf(original));
    reduceAlpha(surface, levels);
    const reduced = original.map((argb) => (pixels.reduceAlpha(argb >>> 24, levels) << 24) | (argb & 0xffffff));
    expect(opacityOf(surface)).toBe(pixels.opacityOf(reduced));
    expect(reduceColors(surface, colors).pixels.join()).toBe(reduced.map(pixels.REDUCTIONS[colors]).join());
  };
  const shape = fc.oneof(anySurface, fc.tuple(between(1, 7), fc.constant(1), fc.integer()));
  fc.assert(fc.property(shape, levels, colors, property), RUNS);
});
