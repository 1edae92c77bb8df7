import { RuntimeException } from "../../../../jvm/lang/exceptions.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import { drawMesh } from "../../../../raster/mesh/drawMesh.ts";
import type { Box, Layer, Look, Target } from "../../../../raster/mesh/Look.ts";
import { MAX_VIEWPORT } from "../../../../raster/mesh/layout.ts";
import { IDENTITY, pixelProjection } from "../../../../raster/mesh/matrices.ts";
import type { Surface } from "../../../../raster/Surface.ts";
import type { Bitmap } from "./Bitmap.ts";
import { ONE } from "./fixed.ts";
import { BLENDS, HALF, KEYED } from "./material.ts";

const MOST_TRIANGLES = 2 ** 16;
const MOST_BITMAPS = 0xfff;
/** The renderer numbers its vertices in 16 bits. */
const LONGEST_RUN = 4096;
/** Texture coordinates count in these parts of a texel. */
export const TEXEL = 256;
/** Models often name the very edge of a texel, which rounding must not move into the one before. */
const TEXEL_BIAS = 2;

/** A corner on the screen. */
export interface Dot {
  readonly x: number;
  readonly y: number;
  /** From 0 to `ONE`. */
  readonly light: number;
  readonly u: number;
  readonly v: number;
  readonly sphereU: number;
  readonly sphereV: number;
}

export interface Paint {
  readonly material: number;
  /** White for a texture. */
  readonly color: number;
  readonly texture?: Bitmap;
  readonly sphereMap?: Bitmap;
}

// A triangle is its depth, its style and three corners. A corner is x, y, a colour, and u and v for each layer.
const CORNER_WORDS = 7;
const TRIANGLE_WORDS = 2 + 3 * CORNER_WORDS;
// A style is a material's key and blend, and then the number of each layer's bitmap, from 1.
const LAYER_SHIFTS = [4, 16];
const BLEND_NAMES = ["replace", "over", "add", "subtract"] as const;

/** The triangles that wait for a flush. The engine has no depth buffer: it paints them from back to front. */
export class DisplayList {
  words: number[] = [];
  bitmaps: Bitmap[] = [];

  /** `dots` go round a convex polygon. */
  add(dots: readonly Dot[], depth: number, { material, color, texture, sphereMap }: Paint): void {
    const { words } = this;
    if (words.length / TRIANGLE_WORDS + dots.length - 2 > MOST_TRIANGLES) {
      throw new RuntimeException(`only ${MOST_TRIANGLES} triangles can wait for a flush`);
    }
    const style =
      (material & (KEYED | BLENDS)) |
      (this.numberOf(texture) << LAYER_SHIFTS[0]) |
      (this.numberOf(sphereMap) << LAYER_SHIFTS[1]);
    const alpha = (material & BLENDS) === HALF ? 0x80 : 0xff;
    const put = ({ x, y, light, u, v, sphereU, sphereV }: Dot) =>
      words.push(x, y, (alpha << 24) | shaded(color, light), u, v, sphereU, sphereV);
    for (let last = 2; last < dots.length; last++) {
      words.push(depth | 0, style);
      put(dots[0]);
      put(dots[last - 1]);
      put(dots[last]);
    }
  }

  clear(): void {
    this.words = [];
    this.bitmaps = [];
  }

  /** Of two at one depth, the later covers the earlier. */
  flush(surface: Surface, clip: Box): void {
    const { words } = this;
    const count = words.length / TRIANGLE_WORDS;
    const keys = new Float64Array(count);
    for (let index = 0; index < count; index++) keys[index] = index - words[index * TRIANGLE_WORDS] * MOST_TRIANGLES;
    const starts = new Int32Array(keys.sort()).map((key) => (key & (MOST_TRIANGLES - 1)) * TRIANGLE_WORDS);
    const [right, bottom] = [Math.min(surface.width, MAX_VIEWPORT), Math.min(surface.height, MAX_VIEWPORT)];
    const target = { surface, clip, viewport: { left: 0, top: 0, right, bottom } };
    const looks = new Map<number, Look>();
    for (let first = 0, end = 0; first < count; first = end) {
      const style = words[starts[first] + 1];
      while (end < count && end - first < LONGEST_RUN && words[starts[end] + 1] === style) end++;
      const look = looks.get(style) ?? this.lookOf(style, target);
      looks.set(style, look);
      drawMesh(target, meshOf(words, starts.subarray(first, end)), look);
    }
    this.clear();
  }

  private numberOf(bitmap: Bitmap | undefined): number {
    if (!bitmap) return 0;
    const number = this.bitmaps.lastIndexOf(bitmap) + 1;
    if (number > 0) return number;
    if (this.bitmaps.length < MOST_BITMAPS) return this.bitmaps.push(bitmap);
    throw new RuntimeException(`only ${MOST_BITMAPS} textures can wait for a flush`);
  }

  private lookOf(style: number, { viewport }: Target): Look {
    const layers = LAYER_SHIFTS.flatMap((shift, index): Layer[] => {
      const texture = this.bitmaps[((style >> shift) & MOST_BITMAPS) - 1]?.texture;
      if (!texture) return [];
      const [across, down] = [1 / (TEXEL * texture.width), 1 / (TEXEL * texture.height)];
      const isSphereMap = index > 0;
      return [
        {
          ...{ texture, coordinates: theRun().coordinates[index], components: 2 },
          matrix: [across, 0, 0, TEXEL_BIAS * across, 0, down, 0, TEXEL_BIAS * down, 0, 0, 1, 0, 0, 0, 0, 1],
          ...{ repeatsS: !isSphereMap, repeatsT: !isSphereMap },
          combine: isSphereMap ? "add" : "modulate",
          channels: style & KEYED && !isSphereMap ? -1 : 0xffffff,
        },
      ];
    });
    const blend = BLEND_NAMES[(style & BLENDS) >> 1];
    return {
      modelView: IDENTITY,
      projection: pixelProjection(viewport.right, viewport.bottom),
      ...{ layers, blend, leastAlpha: style & KEYED },
      // What is painted over becomes opaque, which is how the lab knows that it was.
      writeMask: blend === "replace" ? -1 : undefined,
    };
  }
}

const shaded = (color: number, light: number) =>
  light === ONE
    ? color & 0xffffff
    : (((((color >> 16) & 255) * light) >> 12) << 16) |
      (((((color >> 8) & 255) * light) >> 12) << 8) |
      (((color & 255) * light) >> 12);

const newRun = (corners: number) => ({
  positions: new Float32Array(3 * corners),
  colors: new Int32Array(corners),
  coordinates: LAYER_SHIFTS.map(() => new Float32Array(2 * corners)),
  order: Uint16Array.from({ length: corners }, (_, index) => index),
});

let run: ReturnType<typeof newRun> | undefined;

/** Room for the renderer's input. Nothing in it outlives a draw, so all phones share it. */
function theRun(): ReturnType<typeof newRun> {
  run ??= newRun(3 * LONGEST_RUN);
  return run;
}

function meshOf(words: readonly number[], starts: Int32Array) {
  const { positions, colors, coordinates, order } = theRun();
  const [texels, reflections] = coordinates;
  let corner = 0;
  for (const start of starts) {
    for (let at = start + 2; at < start + TRIANGLE_WORDS; at += CORNER_WORDS, corner++) {
      positions[3 * corner] = words[at];
      positions[3 * corner + 1] = words[at + 1];
      colors[corner] = words[at + 2];
      texels[2 * corner] = words[at + 3];
      texels[2 * corner + 1] = words[at + 4];
      reflections[2 * corner] = words[at + 5];
      reflections[2 * corner + 1] = words[at + 6];
    }
  }
  return { positions: positions.subarray(0, 3 * corner), colors, triangles: order.subarray(0, corner) };
}

saveAs("MascotDisplayList", DisplayList, {
  version: 1,
  fields: { words: "List<int>", bitmaps: "List<MascotBitmap>" },
  check: ({ words }) => words.length % TRIANGLE_WORDS === 0 && words.length <= MOST_TRIANGLES * TRIANGLE_WORDS,
});
