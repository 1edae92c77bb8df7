import type { Matrix } from "../../../../raster/mesh/Look.ts";
import { IDENTITY } from "../../../../raster/mesh/matrices.ts";
import { MOST_BONES_PER_VERTEX } from "../limits.ts";
import { inverseIfAny, transposed } from "./transforms.ts";

/** For each vertex, `MOST_BONES_PER_VERTEX` places, the heaviest first. A place that is not used weighs nothing. */
export interface Influences {
  /** How many vertices there must be. */
  readonly count: number;
  readonly bones: Int32Array;
  /** Those of a vertex add up to 1, unless it has no bone. */
  readonly weights: Float64Array;
}

const PLACES = MOST_BONES_PER_VERTEX;

/** `spans` has for each bone a run of three numbers at a time: a weight, a first vertex and a number of vertices. */
export function influencesOf(spans: readonly (readonly number[])[]): Influences {
  const totals = spans.map((runs) => {
    const byVertex = new Map<number, number>();
    for (let at = 0; at < runs.length; at += 3) {
      const [weight, first, length] = runs.slice(at, at + 3);
      for (let vertex = first; vertex < first + length; vertex++)
        byVertex.set(vertex, (byVertex.get(vertex) ?? 0) + weight);
    }
    return byVertex;
  });
  let count = 0;
  for (const byVertex of totals) for (const vertex of byVertex.keys()) count = Math.max(count, vertex + 1);
  const bones = new Int32Array(PLACES * count);
  const weights = new Float64Array(PLACES * count);
  for (const [bone, byVertex] of totals.entries()) {
    for (const [vertex, weight] of byVertex) {
      const end = PLACES * (vertex + 1);
      let place = PLACES * vertex;
      while (place < end && weights[place] >= weight) place++;
      if (place === end) continue;
      bones.copyWithin(place + 1, place, end - 1)[place] = bone;
      weights.copyWithin(place + 1, place, end - 1)[place] = weight;
    }
  }
  for (let start = 0; start < weights.length; start += PLACES) {
    const own = weights.subarray(start, start + PLACES);
    const sum = own.reduce((a, b) => a + b) || 1;
    own.set(own.map((weight) => weight / sum));
  }
  return { count, bones, weights };
}

/** Moves each vector by its bones' matrices. */
export function skinned(
  vectors: Float32Array,
  { count, bones, weights }: Influences,
  matrices: readonly Matrix[],
): Float32Array {
  const result = vectors.slice();
  for (let vertex = 0; vertex < count; vertex++) {
    const [at, start] = [3 * vertex, PLACES * vertex];
    if (weights[start] === 0) continue;
    const x = vectors[at];
    const y = vectors[at + 1];
    const z = vectors[at + 2];
    result[at] = result[at + 1] = result[at + 2] = 0;
    for (let place = start; place < start + PLACES && weights[place] > 0; place++) {
      const m = matrices[bones[place]];
      const weight = weights[place];
      result[at] += weight * (m[0] * x + m[1] * y + m[2] * z + m[3]);
      result[at + 1] += weight * (m[4] * x + m[5] * y + m[6] * z + m[7]);
      result[at + 2] += weight * (m[8] * x + m[9] * y + m[10] * z + m[11]);
    }
  }
  return result;
}

/** The inverse transpose, which moves normals. Its scale matters, since a vertex mixes those of several bones. */
export const forNormals = (matrix: Matrix): Matrix => transposed(inverseIfAny(matrix) ?? IDENTITY);
