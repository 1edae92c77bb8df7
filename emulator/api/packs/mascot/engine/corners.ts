import type { Dot } from "./DisplayList.ts";

/** A polygon's corner in the eye's coordinates. Its light may still be less than none, or more than full. */
export interface Corner extends Dot {
  readonly z: number;
}

/** Every corner is made here, so that all have one shape in the engine. */
export const cornerAt = (
  x: number,
  y: number,
  z: number,
  light: number,
  u = 0,
  v = 0,
  sphereU = 0,
  sphereV = 0,
): Corner => ({ x, y, z, light, u, v, sphereU, sphereV });

export const withTexel = ({ x, y, z, light, sphereU, sphereV }: Corner, u: number, v: number): Corner =>
  cornerAt(x, y, z, light, u, v, sphereU, sphereV);

/** The part of a polygon where `key` is at least `limit`, or with a `side` of -1 at most. */
export function cut(corners: readonly Corner[], key: "z" | "light", limit: number, side: 1 | -1): readonly Corner[] {
  const isKept = (corner: Corner) => (corner[key] - limit) * side >= 0;
  const kept: Corner[] = [];
  for (const [index, corner] of corners.entries()) {
    const next = corners[(index + 1) % corners.length];
    if (isKept(corner)) kept.push(corner);
    if (isKept(corner) === isKept(next)) continue;
    // An edge is cut from the same end for both its polygons, or a crack would open between them.
    const [from, to] = corner[key] < next[key] ? [corner, next] : [next, corner];
    const at = (part: keyof Corner) =>
      from[part] + Math.round(((to[part] - from[part]) * (limit - from[key])) / (to[key] - from[key]));
    kept.push(cornerAt(at("x"), at("y"), at("z"), at("light"), at("u"), at("v"), at("sphereU"), at("sphereV")));
  }
  return kept;
}
