import { acos, atan2, cos, sin } from "../../../../kernel/elementary.ts";
import { checkArgument } from "../arguments.ts";
import { dot, lengthOf, mixed, RADIANS_PER_DEGREE, times, unit } from "./vectors.ts";

/** x, y, z and then the scalar part. */
export type Quaternion = readonly number[];

export const NO_TURN: Quaternion = [0, 0, 0, 1];

export function turnAbout(degrees: number, x: number, y: number, z: number): Quaternion {
  if (degrees === 0) return NO_TURN;
  checkArgument(x !== 0 || y !== 0 || z !== 0, "the axis of a rotation is zero");
  return exponential(times(unit([x, y, z]), (degrees * RADIANS_PER_DEGREE) / 2));
}

export function angleAndAxisOf([x, y, z, w]: Quaternion): number[] {
  const sine = lengthOf([x, y, z]);
  return sine === 0 ? [0, 0, 0, 1] : [(2 * atan2(sine, w)) / RADIANS_PER_DEGREE, x / sine, y / sine, z / sine];
}

export const normalized = (q: Quaternion): Quaternion => (lengthOf(q) === 0 ? NO_TURN : unit(q));

export const composed = ([ax, ay, az, aw]: Quaternion, [bx, by, bz, bw]: Quaternion): Quaternion => [
  aw * bx + ax * bw + ay * bz - az * by,
  aw * by - ax * bz + ay * bw + az * bx,
  aw * bz + ax * by - ay * bx + az * bw,
  aw * bw - ax * bx - ay * by - az * bz,
];

export const conjugate = ([x, y, z, w]: Quaternion): Quaternion => [-x, -y, -z, w];

export function exponential(vector: readonly number[]): Quaternion {
  const angle = lengthOf(vector);
  return [...times(unit(vector), sin(angle)), cos(angle)];
}

/** The logarithm of the turn that leads from one to the other. */
export function logarithmBetween(from: Quaternion, to: Quaternion): number[] {
  const [x, y, z, w] = composed(conjugate(from), to);
  return times(unit([x, y, z]), atan2(lengthOf([x, y, z]), w));
}

/** The specification forbids negating either end to find a shorter way. */
export function slerp(share: number, from: Quaternion, to: Quaternion): Quaternion {
  const cosine = dot(from, to);
  // Opposite ends are the same orientation, with no one way between them.
  if (cosine < -0.999999) return from;
  if (cosine > 0.999999) return mixed([from, to], [1 - share, share]);
  const angle = acos(cosine);
  return mixed([from, to], times([sin((1 - share) * angle), sin(share * angle)], 1 / sin(angle)));
}

/** The shortest turn that takes the y axis (1) or the z axis (2) to `target`. */
export function turnOnto(axis: 1 | 2, target: readonly number[]): Quaternion {
  const [x, y, z] = unit(target);
  const turn = axis === 1 ? [z, 0, -x, 1 + y] : [-y, x, 0, 1 + z];
  if (lengthOf(turn) > 1e-7) return unit(turn);
  return axis === 1 ? [0, 0, 1, 0] : [0, 1, 0, 0];
}
