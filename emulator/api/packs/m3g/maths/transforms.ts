import { ArithmeticException } from "../../../../jvm/lang/exceptions.ts";
import type { Matrix } from "../../../../raster/mesh/Look.ts";
import type { Numbers } from "../arguments.ts";
import { divided } from "./vectors.ts";

/** Scales, then turns by a unit quaternion, and then moves. */
export function placement(move: Numbers, turn: Numbers, scale: Numbers): number[] {
  const [x, y, z, w] = [turn[0], turn[1], turn[2], turn[3]];
  const [sx, sy, sz] = [scale[0], scale[1], scale[2]];
  // biome-ignore format: a matrix
  return [
    sx * (1 - 2 * (y * y + z * z)), sy * 2 * (x * y - z * w), sz * 2 * (x * z + y * w), move[0],
    sx * 2 * (x * y + z * w), sy * (1 - 2 * (x * x + z * z)), sz * 2 * (y * z - x * w), move[1],
    sx * 2 * (x * z - y * w), sy * 2 * (y * z + x * w), sz * (1 - 2 * (x * x + y * y)), move[2],
    0, 0, 0, 1,
  ];
}

export const rotation = (turn: Numbers) => placement([0, 0, 0], turn, [1, 1, 1]);

export const applied = (m: Matrix, x: number, y: number, z: number, w: number): number[] => [
  m[0] * x + m[1] * y + m[2] * z + m[3] * w,
  m[4] * x + m[5] * y + m[6] * z + m[7] * w,
  m[8] * x + m[9] * y + m[10] * z + m[11] * w,
  m[12] * x + m[13] * y + m[14] * z + m[15] * w,
];

export const movedPoint = (m: Matrix, [x, y, z]: readonly number[]) => divided(applied(m, x, y, z, 1));

export const movedDirection = (m: Matrix, [x, y, z]: readonly number[]) => applied(m, x, y, z, 0).slice(0, 3);

export const transposed = (m: Matrix) => Array.from(m, (_, at) => m[4 * (at & 3) + (at >> 2)]);

const isAffine = (m: Matrix) => m[12] === 0 && m[13] === 0 && m[14] === 0 && m[15] === 1;

/** For each row or column, the other three. */
const OTHERS = [
  [1, 2, 3],
  [0, 2, 3],
  [0, 1, 3],
  [0, 1, 2],
];

function cofactor(m: Matrix, row: number, column: number): number {
  const rows = OTHERS[row];
  const [top, middle, bottom] = [4 * rows[0], 4 * rows[1], 4 * rows[2]];
  const [a, b, c] = OTHERS[column];
  const minor =
    m[top + a] * (m[middle + b] * m[bottom + c] - m[middle + c] * m[bottom + b]) -
    m[top + b] * (m[middle + a] * m[bottom + c] - m[middle + c] * m[bottom + a]) +
    m[top + c] * (m[middle + a] * m[bottom + b] - m[middle + b] * m[bottom + a]);
  return (row + column) & 1 ? 0 - minor : minor;
}

export function inverseIfAny(m: Matrix): number[] | undefined {
  const adjugate: number[] = [];
  for (let at = 0; at < 16; at++) adjugate.push(cofactor(m, at & 3, at >> 2));
  const determinant = m[0] * adjugate[0] + m[1] * adjugate[4] + m[2] * adjugate[8] + m[3] * adjugate[12];
  if (determinant === 0) return undefined;
  const result = adjugate.map((value) => value / determinant);
  // Rounding must not make it unfit for a node.
  if (isAffine(m)) result.fill(0, 12).fill(1, 15);
  return result;
}

export function inverse(m: Matrix): number[] {
  const result = inverseIfAny(m);
  if (!result) throw new ArithmeticException("the transformation cannot be inverted");
  return result;
}
