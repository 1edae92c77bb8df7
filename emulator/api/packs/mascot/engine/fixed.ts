// The engine's arithmetic. One is 4096, and so is a full turn.

import { sin } from "../../../../kernel/elementary.ts";

export const ONE = 4096;

export type Triple = readonly [x: number, y: number, z: number];
/** Three rows of four. The last column is a translation, in whole units. */
export type Affine = ArrayLike<number>;

export const UNMOVED: readonly number[] = [ONE, 0, 0, 0, 0, ONE, 0, 0, 0, 0, ONE, 0];

/** Brings a sum of products back to scale, to the nearest. */
export const rescale = (products: number): number => Math.floor((products + ONE / 2) / ONE) | 0;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export const sine = (angle: number): number => Math.round(ONE * sin(((angle & (ONE - 1)) * 2 * Math.PI) / ONE)) | 0;
export const cosine = (angle: number): number => sine(angle + ONE / 4);

export const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = ([ax, ay, az]: Triple, [bx, by, bz]: Triple): Triple => [
  ay * bz - az * by,
  az * bx - ax * bz,
  ax * by - ay * bx,
];

/** A vector with no length stays as it is. */
export function unit([x, y, z]: Triple): Triple {
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  return [((x * ONE) / length) | 0, ((y * ONE) / length) | 0, ((z * ONE) / length) | 0];
}

/** One coordinate of a transformed point. `row` is 0, 4 or 8. */
export const along = (m: Affine, row: number, x: number, y: number, z: number): number =>
  (rescale(m[row] * x + m[row + 1] * y + m[row + 2] * z) + m[row + 3]) | 0;

export function product(a: Affine, b: Affine): number[] {
  const result: number[] = [];
  for (let row = 0; row < 12; row += 4) {
    for (let column = 0; column < 3; column++) {
      result.push(rescale(a[row] * b[column] + a[row + 1] * b[4 + column] + a[row + 2] * b[8 + column]));
    }
    result.push(along(a, row, b[3], b[7], b[11]));
  }
  return result;
}

/** Anticlockwise, as seen from the tip of the axis. As on the phones, it is the caller who gives that a length of one. */
export function rotation([x, y, z]: Triple, angle: number): number[] {
  const [s, c] = [sine(angle), cosine(angle)];
  const kept = (a: number, b: number) => rescale(rescale(a * b) * (ONE - c));
  const [xs, ys, zs] = [rescale(x * s), rescale(y * s), rescale(z * s)];
  return [
    ...[kept(x, x) + c, kept(x, y) - zs, kept(x, z) + ys, 0],
    ...[kept(x, y) + zs, kept(y, y) + c, kept(y, z) - xs, 0],
    ...[kept(x, z) - ys, kept(y, z) + xs, kept(z, z) + c, 0],
  ].map((element) => element | 0);
}

/** The shortest rotation that takes the z axis to a direction. */
export function turnTowards(direction: Triple): number[] {
  const [x, y, z] = unit(direction);
  const spread = x * x + y * y;
  if (spread === 0) return rotation([ONE, 0, 0], z < 0 ? ONE / 2 : 0);
  const kept = (a: number, b: number) => Math.round((a * b * (ONE - z)) / spread);
  return [z + kept(y, y), -kept(x, y), x, 0, -kept(x, y), z + kept(x, x), y, 0, -x, -y, z, 0];
}

/** To the eye's coordinates, where x runs right, y down and z ahead. */
export function viewFrom(position: Triple, ahead: Triple, up: Triple): number[] {
  const right = unit(cross(ahead, up));
  return [right, unit(cross(ahead, right)), unit(ahead)].flatMap((axis) => [...axis, rescale(-dot(axis, position))]);
}
