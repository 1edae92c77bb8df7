import { readFileSync } from "node:fs";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { clearColor, drawMesh } from "../../../emulator/raster/mesh/drawMesh.ts";
import { IDENTITY, pixelProjection } from "../../../emulator/raster/mesh/matrices.ts";
import { Texture } from "../../../emulator/raster/mesh/Texture.ts";
import { drawScene, newTarget, PICTURED, pictureFileOf, SKY } from "./scenes.ts";

const SIZE = 24;
const SEEDED = { seed: 184, numRuns: 200 };
const IN_PIXELS = { modelView: IDENTITY, projection: pixelProjection(SIZE, SIZE) };
const [RED, GREEN] = [0xffff0000 | 0, 0xff00ff00 | 0];

const meshOf = (corners, colors, triangles = corners.map((_, index) => index)) => ({
  positions: Float32Array.from(corners.flatMap(([x, y, z = 0]) => [x, y, z])),
  triangles: Uint16Array.from(triangles),
  colors,
});
const paneAt = (z, colors) =>
  meshOf(
    [
      [0, 0, z],
      [SIZE, 0, z],
      [SIZE, SIZE, z],
      [0, SIZE, z],
    ],
    colors,
    [0, 1, 2, 0, 2, 3],
  );
const colorsOf = ({ surface }) => [...new Set(surface.pixels)];

test.for(Object.keys(PICTURED))("%s: as Mesa draws it", (name) => {
  const { pixels } = drawScene(PICTURED[name]);
  const { data } = decode(readFileSync(pictureFileOf(name)));
  let [total, unlike] = [0, 0];
  for (let at = 0; at < pixels.length; at++) {
    const gaps = [0, 1, 2].map((channel) =>
      Math.abs(((pixels[at] >> (16 - 8 * channel)) & 255) - data[3 * at + channel]),
    );
    total += gaps[0] + gaps[1] + gaps[2];
    if (Math.max(...gaps) > 8) unlike++;
  }
  expect(total / data.length).toBeLessThan(0.5);
  expect(unlike / pixels.length).toBeLessThan(0.01);
});

test("triangles that share their edges cover each pixel once, wherever the view cuts them", () => {
  const half = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((halves) => halves / 2);
  const beyond = half(0, 40);
  fc.assert(
    fc.property(half(0, SIZE), half(0, SIZE), beyond, beyond, (x, y, before, after) => {
      const [low, high] = [-before, SIZE + after];
      const corners = [
        [x, y],
        [low, low],
        [high, low],
        [high, high],
        [low, high],
      ];
      const target = newTarget(SIZE, SIZE);
      drawMesh(target, meshOf(corners, 0xff000001 | 0, [0, 1, 2, 0, 3, 2, 0, 3, 4, 1, 0, 4]), {
        ...IN_PIXELS,
        blend: "add",
      });
      expect(colorsOf(target)).toEqual([SKY + 1]);
    }),
    SEEDED,
  );
});

test("no numbers make it draw outside the clip", () => {
  const number = fc.oneof({ weight: 6, arbitrary: fc.float({ min: -3, max: 3, noNaN: true }) }, fc.float());
  const floats = (length) =>
    fc.array(number, { minLength: length, maxLength: length }).map((all) => Float32Array.from(all));
  const texture = new Texture(new Int32Array(16).fill(RED), 8, 2, true);
  const clip = { left: 3, top: 5, right: 20, bottom: 18 };
  let drawn = 0;
  fc.assert(
    fc.property(floats(18), floats(18), floats(4), fc.boolean(), (positions, coordinates, lastRow, repeatsS) => {
      const target = { ...newTarget(SIZE, SIZE), clip, viewport: { left: -9, top: -4, right: 40, bottom: 22 } };
      const layer = {
        texture,
        coordinates,
        components: 3,
        combine: "replace",
        levels: "between",
        isSmooth: true,
        repeatsS,
      };
      const look = { modelView: IDENTITY, projection: [...IDENTITY.slice(0, 12), ...lastRow], layers: [layer] };
      drawMesh(target, { positions, colors: -1, triangles: Uint16Array.of(0, 1, 2, 3, 4, 5) }, look);
      expect([SKY, RED]).toEqual(expect.arrayContaining(colorsOf(target)));
      drawn += colorsOf(target).length - 1;
      clearColor(target, SKY);
      expect(colorsOf(target)).toEqual([SKY]);
    }),
    SEEDED,
  );
  expect(drawn).toBeGreaterThan(20);
});

test.for([
  ["an equal depth passes", {}, 0.5, {}, GREEN],
  ["a further one fails", {}, 0.6, {}, RED],
  ["unless the first wrote none", { writesDepth: false }, 0.6, {}, GREEN],
  ["or the second is not tested", {}, 0.6, { testsDepth: false }, GREEN],
  ["an offset pushes it back", {}, 0.5, { depthOffset: { factor: 0, units: 1 } }, RED],
  ["what passes the alpha test writes its depth", { leastAlpha: 255 }, 0.6, {}, RED],
  ["a mask spares its bits", {}, 0.5, { writeMask: 0xff00 }, RED | GREEN],
])("%s", ([, first, z, second, expected]) => {
  const target = newTarget(SIZE, SIZE);
  drawMesh(target, paneAt(0.5, RED), { ...IN_PIXELS, ...first });
  drawMesh(target, paneAt(z, GREEN), { ...IN_PIXELS, ...second });
  expect(colorsOf(target)).toEqual([expected]);
});

test("a texture of any size is drawn texel for pixel", () => {
  const pixels = Int32Array.from({ length: 36 }, (_, at) => RED + at);
  const coordinates = Float32Array.of(0, 0, 2, 0, 2, 8, 0, 8);
  const layer = { texture: new Texture(pixels, 12, 3), coordinates, components: 2, combine: "replace" };
  const expected = Array.from({ length: SIZE * SIZE }, (_, at) => pixels[(Math.floor(at / SIZE) % 3) * 12 + (at % 12)]);
  for (const isSmooth of [false, true]) {
    const target = newTarget(SIZE, SIZE);
    drawMesh(target, paneAt(0, -1), { ...IN_PIXELS, layers: [{ ...layer, repeatsS: true, repeatsT: true, isSmooth }] });
    expect([...target.surface.pixels]).toEqual(expected);
  }
});

test("a triangle that names a missing vertex is refused", () => {
  const mesh = { ...paneAt(0, RED), triangles: Uint16Array.of(0, 1, 4) };
  expect(() => drawMesh(newTarget(SIZE, SIZE), mesh, IN_PIXELS)).toThrow("the mesh has no vertex 4");
});
