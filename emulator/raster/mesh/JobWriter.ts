import type { Fog, Intensities, Layer, Light, Lighting, Look, Matrix, Mesh, Target, Vector } from "./Look.ts";
import * as at from "./layout.ts";
import { IDENTITY, normalMatrixOf, product } from "./matrices.ts";

export const COLOR_BITS = 0xffffff;
/** One step of a 16-bit depth buffer. */
export const DEPTH_STEP = 2 ** -16;

const COMBINES = { replace: at.REPLACE, modulate: at.MODULATE, add: at.ADD, decal: at.OVER, tint: at.TINT };
const BLENDS = {
  replace: at.REPLACE,
  over: at.OVER,
  add: at.ADD,
  subtract: at.SUBTRACT,
  modulate: at.MODULATE,
  "modulate-twice": at.MODULATE_TWICE,
};

const PACKINGS = Int32Array.from({ length: 64 }, (_, index) => {
  const kept = [0, 1, 2, 3].filter((lane) => ((index >> 2) & (1 << lane)) === 0);
  return 0x03020100 + 0x04040404 * (kept[index & 3] ?? 0);
});

const flag = (bit: number, isSet: unknown) => (isSet ? bit : 0);

/** Writes what layout.ts describes, at an address in the arena. */
export class JobWriter {
  readonly floats: Float32Array;
  job = 0;

  constructor(readonly words: Int32Array) {
    this.floats = new Float32Array(words.buffer);
  }

  int(offset: number, value: number): void {
    this.words[(this.job + offset) >> 2] = value;
  }

  /** `clip` must lie within both the surface and the viewport. */
  writeTarget({ surface, depths, viewport, clip, depthRange: [near, far] = [0, 1] }: Target): void {
    const { left, top, right, bottom } = viewport;
    const corner = 4 * (top * surface.width + left);
    this.int(at.PIXELS, surface.address + corner);
    this.int(at.DEPTH, depths ? depths.address + corner : 0);
    this.int(at.STRIDE, surface.width);
    this.int(at.LEFT, clip.left - left);
    this.int(at.TOP, clip.top - top);
    this.int(at.RIGHT, clip.right - left);
    this.int(at.BOTTOM, clip.bottom - top);
    this.vector(at.SCREEN_SCALE, 128 * (right - left), -128 * (bottom - top), (far - near) / 2);
    this.vector(at.SCREEN_ORIGIN, 128 * (right - left), 128 * (bottom - top), (far + near) / 2);
    this.words.set(PACKINGS, (this.job + at.PACKINGS) >> 2);
  }

  writeLook(look: Look, { normals, colors }: Mesh, hasDepths: boolean): void {
    const { modelView, lighting, layers = [], fog, depthOffset } = look;
    this.int(
      at.FLAGS,
      flag(at.CULLS_FRONT, look.culls === "front") |
        flag(at.CULLS_BACK, look.culls === "back") |
        flag(at.FRONT_IS_CLOCKWISE, look.frontIsClockwise) |
        flag(at.FLAT, look.isFlat) |
        flag(at.TESTS_DEPTH, hasDepths && look.testsDepth !== false) |
        flag(at.WRITES_DEPTH, hasDepths && look.writesDepth !== false) |
        flag(at.MEASURES_TEXELS, layers.some(lastLevelOf)) |
        flag(at.ONE_COLOR, typeof colors === "number") |
        (lighting && normals ? this.writeLighting(lighting, modelView) : 0) |
        (fog ? this.writeFog(fog) : 0),
    );
    this.matrix(at.TO_CLIP, product(look.projection, modelView));
    this.matrix(at.TO_EYE, modelView);
    this.int(at.BLEND, BLENDS[look.blend ?? "replace"]);
    this.int(at.LEAST_ALPHA, look.leastAlpha ?? 0);
    this.int(at.WRITE_MASK, look.writeMask ?? -1);
    this.int(at.SET_BITS, look.writeMask === undefined ? ~COLOR_BITS : 0);
    this.float(at.OFFSET_FACTOR, depthOffset?.factor ?? 0);
    this.float(at.OFFSET_DEPTH, (depthOffset?.units ?? 0) * DEPTH_STEP);
    this.int(at.LAYER_COUNT, layers.length);
  }

  writeLayer(index: number, layer: Layer, coordinates: number): void {
    const { texture } = layer;
    const start = at.LAYERS + index * at.LAYER_BYTES;
    this.matrix(start + at.LAYER_MATRIX, layer.matrix ?? IDENTITY);
    this.int(start + at.LAYER_COORDINATES, coordinates);
    this.int(start + at.LAYER_COMPONENTS, layer.components);
    this.int(start + at.LAYER_TEXELS, texture.texels.address);
    this.int(
      start + at.LAYER_FLAGS,
      flag(at.REPEATS_S, layer.repeatsS) |
        flag(at.REPEATS_T, layer.repeatsT) |
        flag(at.SMOOTH, layer.isSmooth) |
        flag(at.BETWEEN_LEVELS, layer.levels === "between" && texture.lastLevel > 0),
    );
    this.float(start + at.LAYER_WIDTH, texture.width);
    this.float(start + at.LAYER_HEIGHT, texture.height);
    this.float(start + at.LAYER_LAST_LEVEL, lastLevelOf(layer));
    this.int(start + at.LAYER_COMBINE, COMBINES[layer.combine]);
    this.int(start + at.LAYER_CHANNELS, (layer.channels ?? -1) & (layer.combine === "decal" ? COLOR_BITS : -1));
    this.int(start + at.LAYER_COLOR, layer.color ?? 0);
  }

  /** Returns its flags. */
  private writeLighting(lighting: Lighting, modelView: Matrix): number {
    const lights = lighting.lights.slice(0, at.MOST_LIGHTS);
    this.matrix(at.NORMALS_TO_EYE, normalMatrixOf(modelView));
    this.color(at.EMISSIVE, lighting.emissive & COLOR_BITS);
    this.color(at.AMBIENT, lighting.ambient);
    this.color(at.DIFFUSE, lighting.diffuse);
    this.color(at.SPECULAR, lighting.specular);
    this.float(at.SHININESS, lighting.shininess);
    this.intensities(at.AMBIENT_LIGHT, lighting.ambientLight);
    this.int(at.LIGHT_COUNT, lights.length);
    for (const [index, light] of lights.entries()) this.writeLight(at.LIGHTS + index * at.LIGHT_BYTES, light);
    return (
      at.LIT |
      flag(at.SHINES, lighting.specular & COLOR_BITS) |
      flag(at.TRACKS_COLOR, lighting.tracksColors) |
      flag(at.TWO_SIDED, lighting.isTwoSided) |
      flag(at.LOCAL_VIEWER, lighting.hasLocalViewer)
    );
  }

  private writeLight(start: number, { color, position, direction = [0, 0, -1], attenuation, spot }: Light): void {
    const towards = reversedUnit(direction);
    this.intensities(start + at.LIGHT_COLOR, color);
    this.vector(start + at.LIGHT_PLACE, ...(position ?? towards));
    this.vector(start + at.LIGHT_AXIS, ...towards);
    this.vector(start + at.LIGHT_ATTENUATION, ...(attenuation ?? [1, 0, 0]));
    this.int(start + at.LIGHT_KIND, position ? (spot ? at.SPOT : at.POINT) : at.DISTANT);
    this.float(start + at.LIGHT_CUTOFF, spot?.cutoff ?? 0);
    this.float(start + at.LIGHT_EXPONENT, spot?.exponent ?? 0);
  }

  /** Returns its flags. */
  private writeFog(fog: Fog): number {
    const isExponential = "density" in fog;
    this.int(at.FOG_COLOR, fog.color);
    this.float(at.FOG_SCALE, isExponential ? -fog.density * Math.LOG2E : -1 / (fog.far - fog.near));
    this.float(at.FOG_BIAS, isExponential ? 0 : fog.far / (fog.far - fog.near));
    return at.FOGGY | flag(at.FOG_IS_EXPONENTIAL, isExponential);
  }

  private float(offset: number, value: number): void {
    this.floats[(this.job + offset) >> 2] = value;
  }

  private vector(offset: number, x: number, y: number, z: number, w = 0): void {
    const index = (this.job + offset) >> 2;
    const { floats } = this;
    floats[index] = x;
    floats[index + 1] = y;
    floats[index + 2] = z;
    floats[index + 3] = w;
  }

  private color(offset: number, argb: number): void {
    this.vector(offset, argb & 255, (argb >> 8) & 255, (argb >> 16) & 255, argb >>> 24);
  }

  private intensities(offset: number, [red, green, blue]: Intensities): void {
    this.vector(offset, blue, green, red);
  }

  private matrix(offset: number, matrix: Matrix): void {
    for (let column = 0; column < 4; column++) {
      this.vector(offset + 16 * column, matrix[column], matrix[4 + column], matrix[8 + column], matrix[12 + column]);
    }
  }
}

const lastLevelOf = ({ levels, texture }: Layer) => (levels ? texture.lastLevel : 0);

function reversedUnit([x, y, z]: Vector): Vector {
  const length = -Math.sqrt(x * x + y * y + z * z) || 1;
  return [x / length, y / length, z / length];
}
