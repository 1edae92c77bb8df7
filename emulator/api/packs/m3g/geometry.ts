import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Layer } from "../../../raster/mesh/Look.ts";
import { Cache } from "./Cache.ts";
import { DECODED, type VertexArray, vertexCountOf } from "./VertexArray.ts";
import { COORDINATES, NORMALS, POSITIONS, VERTEX_COLORS, type VertexBuffer } from "./VertexBuffer.ts";

/** Texture coordinates, with their scale and bias applied. */
export type Coordinates = Pick<Layer, "coordinates" | "components">;

/** Vertices as they are drawn and picked: after scaling, morphing and skinning. Nothing may change its arrays. */
export interface Geometry {
  readonly count: number;
  readonly positions: Float32Array;
  readonly normals: Float32Array | undefined;
  readonly colors: Int32Array | number;
  /** By texture unit. */
  readonly units: readonly (Coordinates | undefined)[];
}

/** By the scaling, and then by the values that it is applied to. */
const SCALED = new Cache((scaling: Float32Array) => {
  const scaler = (components: number) =>
    new Cache((values: Float32Array) => values.map((value, at) => value * scaling[0] + scaling[1 + (at % components)]));
  return { 2: scaler(2), 3: scaler(3) };
});

/** The whole range of the integers stands for -1 to 1, so zero lies between two of them. */
const CENTERED = new Cache((values: Float32Array) => values.map((value) => value + 0.5));

const packer = (components: number) =>
  new Cache((values: Float32Array) =>
    new Int32Array(values.length / components).map((_, vertex) => {
      const channel = (lane: number) => (lane < components ? values[components * vertex + lane] & 0xff : 0xff);
      return (channel(3) << 24) | (channel(0) << 16) | (channel(1) << 8) | channel(2);
    }),
  );
const PACKED = { 3: packer(3), 4: packer(4) };

/** `valuesOf` stands in for the arrays' own values, and `color` for the default colour. */
export function geometryOf(
  buffer: VertexBuffer,
  valuesOf = (array: VertexArray, _slot: number): Float32Array => DECODED.of(array),
  color = buffer[internal].defaultColor,
): Geometry {
  const { arrays, scalings } = buffer[internal];
  const [positions, normals, colors] = arrays;
  if (!positions) throw new IllegalStateException("a vertex buffer has no positions");
  return {
    count: vertexCountOf(positions),
    positions: SCALED.of(scalings[POSITIONS])[3].of(valuesOf(positions, POSITIONS)),
    normals: normals ? CENTERED.of(valuesOf(normals, NORMALS)) : undefined,
    colors: colors ? PACKED[colors[internal].components as 3 | 4].of(valuesOf(colors, VERTEX_COLORS)) : color,
    units: arrays.slice(COORDINATES).map((array, index) => {
      if (!array) return undefined;
      const [slot, components] = [COORDINATES + index, array[internal].components as 2 | 3];
      return { components, coordinates: SCALED.of(scalings[slot])[components].of(valuesOf(array, slot)) };
    }),
  };
}

/** The least and the greatest of each coordinate. */
export const BOUNDS = new Cache((positions: Float32Array) => {
  const least = [Infinity, Infinity, Infinity];
  const most = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < positions.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      least[axis] = Math.min(least[axis], positions[at + axis]);
      most[axis] = Math.max(most[axis], positions[at + axis]);
    }
  }
  return { least, most };
});
