import type { Numbers } from "../arguments.ts";

export const RADIANS_PER_DEGREE = Math.PI / 180;

export const clamp = (value: number, least: number, most: number) => (value > least ? Math.min(value, most) : least);

export const difference = (a: readonly number[], b: Numbers) => a.map((value, index) => value - b[index]);

export const times = (a: readonly number[], factor: number) => a.map((value) => value * factor);

export const dot = (a: readonly number[], b: Numbers) => a.reduce((sum, value, index) => sum + value * b[index], 0);

export const lengthOf = (a: readonly number[]) => Math.sqrt(dot(a, a));

/** Zero stays zero. */
export const unit = (a: readonly number[]) => times(a, 1 / (lengthOf(a) || 1));

/** The sum of the vectors, each times its weight. */
export const mixed = (vectors: readonly (readonly number[])[], weights: Numbers) =>
  vectors[0].map((_, at) => vectors.reduce((sum, vector, index) => sum + vector[at] * weights[index], 0));

/** The three coordinates that a homogeneous point stands for. */
export const divided = ([x, y, z, w]: readonly number[]) => [x / w, y / w, z / w];
