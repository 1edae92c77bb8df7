// Scenes that both our renderer and Mesa draw. Each is a list of draws on a cleared screen.

import { clearColor, clearDepths, drawMesh } from "../../../emulator/raster/mesh/drawMesh.ts";
import { IDENTITY, product } from "../../../emulator/raster/mesh/matrices.ts";
import { Texture } from "../../../emulator/raster/mesh/Texture.ts";
import { Surface } from "../../../emulator/raster/Surface.ts";

export const [WIDTH, HEIGHT] = [240, 320];
export const SKY = 0xff204060 | 0;
export const SCREEN = { left: 0, top: 0, right: WIDTH, bottom: HEIGHT };

export function newTarget(width = WIDTH, height = HEIGHT) {
  const box = { left: 0, top: 0, right: width, bottom: height };
  const target = { surface: new Surface(width, height), depths: new Surface(width, height), viewport: box, clip: box };
  clear(target);
  return target;
}

function clear(target) {
  clearColor(target, SKY, -1);
  clearDepths(target);
}

export function drawScene(draws, target = newTarget()) {
  clear(target);
  for (const { mesh, look, viewport = SCREEN } of draws) drawMesh({ ...target, viewport }, mesh, look);
  return target.surface;
}

/** The texture also keeps its `pixels`, for Mesa. */
function textureOf(size, colorAt) {
  const pixels = Int32Array.from({ length: size * size }, (_, at) => colorAt(at % size, Math.floor(at / size)));
  return Object.assign(new Texture(pixels, size, size, true), { pixels });
}

const argb = (alpha, red, green, blue) => (alpha << 24) | (red << 16) | (green << 8) | blue;
const TILES = textureOf(128, (x, y) => ((x ^ y) & 16 ? argb(255, 250, 2 * x, 60) : argb(255, 2 * y, 200, 250)));
const GLOW = textureOf(32, (x, y) => argb(Math.max(0, 255 - (x - 16) ** 2 - (y - 16) ** 2), 8 * x, 160, 8 * y));

/** `pointAt` gives the position and normal for two numbers from 0 to 1. */
function sheet(columns, rows, pointAt, repeats = 1) {
  const [positions, normals, coordinates, colors, triangles] = [[], [], [], [], []];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      const [position, normal = [0, 0, 1]] = pointAt(u, v);
      const at = positions.length / 3;
      positions.push(...position);
      normals.push(...normal);
      coordinates.push(u * repeats, v * repeats);
      colors.push(argb(200 - 100 * u, 255 * u, 255 * v, 255 - 128 * v));
      if (column < columns && row < rows)
        triangles.push(at, at + 1, at + columns + 2, at, at + columns + 2, at + columns + 1);
    }
  }
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    coordinates: Float32Array.from(coordinates),
    colors: Int32Array.from(colors),
    triangles: Uint16Array.from(triangles),
  };
}

function torus(columns, rows) {
  const pointAt = (u, v) => {
    const [around, through] = [2 * Math.PI * u, 2 * Math.PI * v];
    const normal = [Math.cos(around) * Math.cos(through), Math.sin(around) * Math.cos(through), Math.sin(through)];
    return [[Math.cos(around) + 0.6 * normal[0], Math.sin(around) + 0.6 * normal[1], 0.6 * normal[2]], normal];
  };
  return sheet(columns, rows, pointAt, 3);
}

const PERSPECTIVE = [2, 0, 0, 0, 0, 1.5, 0, 0, 0, 0, -1.02, -1.01, 0, 0, -1, 0];
const moved = (x, y, z) => [1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z, 0, 0, 0, 1];
const TURNED = product(
  [0.8, 0, 0.6, 0, 0, 1, 0, 0, -0.6, 0, 0.8, 0, 0, 0, 0, 1],
  [1, 0, 0, 0, 0, 0.96, 0.28, 0, 0, -0.28, 0.96, 0, 0, 0, 0, 1],
);
const NEAR = { projection: PERSPECTIVE, modelView: product(moved(0, 0, -3), TURNED), culls: "back" };
const MATERIAL = {
  emissive: 0,
  ambient: 0x808080,
  diffuse: -1,
  specular: 0,
  shininess: 0,
  ambientLight: [0.4, 0.4, 0.4],
};
const SUN = { color: [1, 0.9, 0.8], direction: [-1, -1, -1] };

const layerOf = ({ coordinates }, texture, more) => ({
  ...{ texture, coordinates, components: 2, repeatsS: true, repeatsT: true, combine: "modulate" },
  ...more,
});

const RING = torus(50, 50);
const COARSE_RING = torus(20, 12);
const FLOOR = sheet(4, 4, (u, v) => [[60 * u - 30, -1, -0.1 - 45 * v]], 20);
const ROOF = sheet(4, 4, (u, v) => [[60 * u - 30, 1, -0.1 - 45 * v]], 20);
const PANE = sheet(1, 1, (u, v) => [[2 * u - 1, 2 * v - 1, 0]]);
const FLATLY = { projection: IDENTITY, modelView: IDENTITY, testsDepth: false };

/** What the benchmark times. */
export const SCENES = {
  "5,000 lit, textured triangles": [
    {
      mesh: RING,
      look: { ...NEAR, lighting: { ...MATERIAL, lights: [SUN] }, layers: [layerOf(RING, TILES, { isSmooth: true })] },
    },
  ],
  "three lights with highlights": [
    {
      mesh: RING,
      look: {
        ...NEAR,
        lighting: {
          ...{ ...MATERIAL, diffuse: 0xffc08040, specular: 0xffffff, shininess: 30, hasLocalViewer: true },
          lights: [
            { ...SUN, color: [0.3, 0.3, 0.5] },
            { color: [1, 1, 1], position: [-2, 1, -1], attenuation: [0.5, 0.2, 0.05] },
            { color: [0, 1, 0], position: [0, 0, 0], direction: [0.1, -0.3, -1], spot: { cutoff: 0.96, exponent: 8 } },
          ],
        },
      },
    },
  ],
  "a foggy hall with mipmaps": [FLOOR, ROOF].map((mesh) => ({
    mesh: { ...mesh, colors: -1 },
    look: {
      ...{ projection: PERSPECTIVE, modelView: IDENTITY },
      fog: { color: SKY, ...(mesh === FLOOR ? { near: 2, far: 30 } : { density: 0.15 }) },
      layers: [layerOf(mesh, TILES, { isSmooth: true, levels: mesh === FLOOR ? "between" : "nearest" })],
    },
  })),
  "500 triangles, unfiltered": [{ mesh: COARSE_RING, look: { ...NEAR, layers: [layerOf(COARSE_RING, TILES)] } }],
  "two textures, blended three deep": ["over", "add", "modulate-twice"].map((blend) => ({
    mesh: PANE,
    look: { ...FLATLY, blend, layers: [layerOf(PANE, TILES), layerOf(PANE, GLOW, { isSmooth: true })] },
  })),
};

const glowing = (more) => ({ layers: [layerOf(COARSE_RING, GLOW, more)] });
const MODES = [
  ...["replace", "modulate", "add", "decal", "tint"].map((combine) => glowing({ combine, color: 0xff4000 })),
  ...["over", "add", "subtract", "modulate", "modulate-twice"].map((blend) => ({ blend })),
  glowing({ repeatsS: false, repeatsT: false, isSmooth: true }),
  glowing({ matrix: [0, 2, 0, 0.25, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2] }),
  { ...glowing(), leastAlpha: 70, culls: undefined },
  { isFlat: true },
  { culls: "front" },
  { frontIsClockwise: true, lighting: { ...MATERIAL, lights: [SUN] } },
  { culls: "front", lighting: { ...MATERIAL, lights: [SUN], isTwoSided: true } },
  { lighting: { ...MATERIAL, lights: [SUN], tracksColors: true, emissive: 0x200000 } },
  { testsDepth: false, culls: undefined },
  { modelView: product(moved(0.8, 0, -1.2), TURNED), culls: undefined },
];

/** One cell for each mode, which is compared but not timed. */
export const EVERY_MODE = MODES.map((mode, index) => {
  const [left, top] = [60 * (index % 4), 64 * (index >> 2)];
  return { mesh: COARSE_RING, look: { ...NEAR, ...mode }, viewport: { left, top, right: left + 60, bottom: top + 64 } };
});

export const PICTURED = { ...SCENES, "every mode": EVERY_MODE };

/** Where Mesa's picture of a scene is kept. `npm run bench -- mesa-pictures` draws them. */
export const pictureFileOf = (name) =>
  new URL(`mesa/${name.replace(/,/g, "").replace(/ /g, "-")}.png`, import.meta.url);
