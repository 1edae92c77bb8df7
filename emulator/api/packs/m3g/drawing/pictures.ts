import { internal } from "../../../../kernel/internal.ts";
import { WHITE } from "../../../../raster/alpha.ts";
import { clearColor, clearDepths, drawMesh } from "../../../../raster/mesh/drawMesh.ts";
import type { Layer, Look, Target } from "../../../../raster/mesh/Look.ts";
import { IDENTITY, pixelProjection, product } from "../../../../raster/mesh/matrices.ts";
import { Background } from "../Background.ts";
import { type Image2D, textureOf } from "../Image2D.ts";
import { faded } from "../maths/colors.ts";
import { NO_TURN } from "../maths/quaternions.ts";
import { placement } from "../maths/transforms.ts";
import { clamp } from "../maths/vectors.ts";
import type { Footprint, Sprite3D } from "../Sprite3D.ts";
import { compositingOf, writeMaskOf } from "./looks.ts";

// Draws backgrounds and sprites, each as a rectangle that faces the screen.

/** Where the pixels go. */
export interface Frame extends Target {
  readonly keepsAlpha: boolean;
}

/** Along one axis: where a picture starts and ends in the viewport's pixels, and its texture coordinate at each. */
interface Stretch {
  readonly places: readonly number[];
  readonly coordinates: readonly number[];
  readonly repeats: boolean;
}

const QUAD = Uint16Array.of(0, 1, 2, 2, 1, 3);

/** Lays `size` pixels from `start`, of an image that is `side` long, over `from` to `to`. */
function stretch(start: number, size: number, side: number, from: number, to: number, repeats = false): Stretch {
  if (repeats) start %= side;
  const ends = [start, start + size].map((end) => (repeats ? end : clamp(end, 0, side)));
  const places = ends.map((end) => from + ((to - from) * (end - start)) / size);
  return { places, coordinates: ends.map((end) => end / side), repeats };
}

function drawPicture(frame: Frame, image: Image2D, [across, down]: Stretch[], color: number, look: Look): void {
  const corners = [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ];
  const positions = new Float32Array(corners.flatMap(([x, y]) => [across.places[x], down.places[y], 0]));
  const coordinates = new Float32Array(corners.flatMap(([x, y]) => [across.coordinates[x], down.coordinates[y]]));
  const layer: Layer = {
    texture: textureOf(image),
    coordinates,
    components: 2,
    repeatsS: across.repeats,
    repeatsT: down.repeats,
    combine: "modulate",
  };
  drawMesh(frame, { positions, colors: color, triangles: QUAD }, { ...look, layers: [layer] });
}

const sizeOf = ({ viewport: { left, top, right, bottom } }: Frame) => [right - left, bottom - top];

export function drawBackground(frame: Frame, background: Background | null): void {
  const state = background?.[internal];
  if (state?.clearsDepth !== false) clearDepths(frame);
  if (state?.clearsColor === false) return;
  clearColor(frame, state?.color ?? 0, writeMaskOf(frame.keepsAlpha));
  if (!state?.image || state.crop[2] <= 0 || state.crop[3] <= 0) return;

  const { image, crop, modeX, modeY } = state;
  const { surface } = image[internal];
  const [width, height] = sizeOf(frame);
  const stretches = [
    stretch(crop[0], crop[2], surface.width, 0, width, modeX === Background.REPEAT),
    stretch(crop[1], crop[3], surface.height, 0, height, modeY === Background.REPEAT),
  ];
  const look = {
    modelView: IDENTITY,
    projection: pixelProjection(width, height),
    writeMask: writeMaskOf(frame.keepsAlpha),
  };
  drawPicture({ ...frame, depths: undefined }, image, stretches, WHITE, look);
}

export function drawSprite(
  frame: Frame,
  sprite: Sprite3D,
  { center, width, height, eyeZ }: Footprint,
  alpha: number,
): void {
  const { scaled, image, appearance, crop } = sprite[internal];
  if (!appearance || !(Math.abs(center[2]) <= 1)) return;
  const { surface } = image[internal];
  const view = sizeOf(frame);
  const stretches = [0, 1].map((axis) => {
    const size = Math.abs(crop[axis + 2]);
    const shown = scaled ? ([width, height][axis] * view[axis]) / 2 : size;
    const edge = (view[axis] * (1 + (axis === 0 ? center[0] : -center[1])) - shown) / 2;
    // On whole pixels, an unscaled sprite loses no row or column.
    const near = scaled ? edge : Math.round(edge);
    const [from, to] = crop[axis + 2] < 0 ? [near + shown, near] : [near, near + shown];
    return stretch(crop[axis], size, [surface.width, surface.height][axis], from, to);
  });
  // Fog goes by the sprite's distance from the eye, and the depth test by where that is projected.
  const modelView = placement([0, 0, eyeZ], NO_TURN, [1, 1, 1]);
  const projection = product(pixelProjection(view[0], view[1]), placement([0, 0, center[2]], NO_TURN, [1, 1, 0]));
  const look = { ...compositingOf(appearance, frame.keepsAlpha), modelView, projection };
  drawPicture(frame, image, stretches, faded(WHITE, alpha), look);
}
