import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import type { Matrix } from "../../../raster/mesh/Look.ts";
import { MOST_LAYERS } from "../../../raster/mesh/layout.ts";
import { IDENTITY, product } from "../../../raster/mesh/matrices.ts";
import { leastAlphaOf } from "./CompositingMode.ts";
import { BOUNDS } from "./geometry.ts";
import { trianglesOf } from "./IndexBuffer.ts";
import { Mesh, shape } from "./Mesh.ts";
import { inverseIfAny, movedDirection, movedPoint } from "./maths/transforms.ts";
import { mixed, unit } from "./maths/vectors.ts";
import type { Node } from "./Node.ts";
import { sidesOf } from "./PolygonMode.ts";
import { placedUnder } from "./placements.ts";
import type { Hit } from "./RayIntersection.ts";
import { footprintOf, Sprite3D } from "./Sprite3D.ts";
import { compositeOf } from "./Transformable.ts";

export interface Ray {
  readonly origin: readonly number[];
  readonly direction: readonly number[];
}

/** A ray through the screen, which can meet sprites too. */
export interface Sight {
  /** The point of the view, from -1 to 1. */
  readonly x: number;
  readonly y: number;
  readonly projection: Matrix;
  /** From the coordinates of the group that is picked from. */
  readonly toCamera: Matrix;
}

type Meeting = Omit<Hit, "ray">;

/** Testing a triangle takes as much virtual time as blending this many pixels. */
const TRIANGLE_PIXELS = 4;

/** The nearest meeting of a ray, in the coordinates of `root`, with what is under that node. */
export function nearestHit(root: Node, scope: number, ray: Ray, sight?: Sight): Hit | undefined {
  let nearest: Meeting | undefined;
  for (const { node, matrix } of placedUnder(root, IDENTITY, "isPickable")) {
    if ((node[internal].scope & scope) === 0) continue;
    const meetings =
      node instanceof Mesh
        ? meshMeetings(node, matrix, ray)
        : node instanceof Sprite3D && sight
          ? spriteMeetings(node, matrix, ray, sight)
          : [];
    for (const meeting of meetings) if (meeting.distance < (nearest?.distance ?? Infinity)) nearest = meeting;
  }
  return nearest && { ...nearest, ray: [...ray.origin, ...ray.direction] };
}

export const movedRay = (matrix: Matrix, { origin, direction }: Ray): Ray => ({
  origin: movedPoint(matrix, origin),
  direction: movedDirection(matrix, direction),
});

function meshMeetings(mesh: Mesh, matrix: Matrix, outerRay: Ray): Meeting[] {
  const { submeshes, appearances } = mesh[internal];
  // Games hide a mesh by scaling it to nothing.
  const toMesh = inverseIfAny(matrix);
  if (!toMesh || !appearances.some(Boolean)) return [];
  const ray = movedRay(toMesh, outerRay);
  const { count, positions, normals, units } = mesh[shape]();
  const mayMeet = meetsBounds(positions, ray);
  return appearances.flatMap((appearance, submesh) => {
    if (!appearance) return [];
    const triangles = trianglesOf(submeshes[submesh], count);
    const crossing = mayMeet && nearestCrossing(positions, triangles, ray, sidesOf(appearance[internal].polygonMode));
    if (!crossing) return [];
    const { corners, shares, distance } = crossing;
    const there = (values: Float32Array, each: number) =>
      mixed(
        corners.map((vertex) => [...values.subarray(each * vertex, each * (vertex + 1))]),
        shares,
      );
    const coordinates = units.flatMap((own, index) => {
      const [s, t, r = 0] = own ? there(own.coordinates, own.components) : [0, 0];
      const texture = appearance[internal].textures[index];
      return movedPoint(texture ? compositeOf(texture) : IDENTITY, [s, t, r]).slice(0, 2);
    });
    return [{ node: mesh, submesh, distance, coordinates, normal: normals ? unit(there(normals, 3)) : [0, 0, 1] }];
  });
}

function meetsBounds(positions: Float32Array, { origin, direction }: Ray): boolean {
  const { least, most } = BOUNDS.of(positions);
  let [enters, leaves] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const [low, high] = [least[axis] - origin[axis], most[axis] - origin[axis]];
    if (direction[axis] === 0) {
      if (low > 0 || high < 0) return false;
      continue;
    }
    enters = Math.max(enters, Math.min(low / direction[axis], high / direction[axis]));
    leaves = Math.min(leaves, Math.max(low / direction[axis], high / direction[axis]));
  }
  return enters <= leaves * (1 + EDGE);
}

/** How far outside a triangle still counts, so that rounding lets no ray through the seam between two. */
const EDGE = 1e-9;

/** By Möller and Trumbore's method. */
function nearestCrossing(
  positions: Float32Array,
  triangles: Uint16Array,
  ray: Ray,
  { culls, frontIsClockwise }: ReturnType<typeof sidesOf>,
) {
  const [ox, oy, oz] = ray.origin;
  const [dx, dy, dz] = ray.direction;
  let nearest: { corners: number[]; shares: number[]; distance: number } | undefined;
  charge("blend", (TRIANGLE_PIXELS * triangles.length) / 3);
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = [3 * triangles[at], 3 * triangles[at + 1], 3 * triangles[at + 2]];
    const [x, y, z] = [positions[a], positions[a + 1], positions[a + 2]];
    const [ux, uy, uz] = [positions[b] - x, positions[b + 1] - y, positions[b + 2] - z];
    const [vx, vy, vz] = [positions[c] - x, positions[c + 1] - y, positions[c + 2] - z];
    const [px, py, pz] = [dy * vz - dz * vy, dz * vx - dx * vz, dx * vy - dy * vx];
    const determinant = ux * px + uy * py + uz * pz;
    if (determinant === 0 || b === c || culls === (determinant > 0 !== frontIsClockwise ? "front" : "back")) continue;
    const [sx, sy, sz] = [ox - x, oy - y, oz - z];
    const [qx, qy, qz] = [sy * uz - sz * uy, sz * ux - sx * uz, sx * uy - sy * ux];
    const u = (sx * px + sy * py + sz * pz) / determinant;
    const v = (dx * qx + dy * qy + dz * qz) / determinant;
    const distance = (vx * qx + vy * qy + vz * qz) / determinant;
    if (u >= -EDGE && v >= -EDGE && u + v <= 1 + EDGE && distance >= 0 && distance < (nearest?.distance ?? Infinity)) {
      nearest = { corners: [...triangles.subarray(at, at + 3)], shares: [1 - u - v, u, v], distance };
    }
  }
  return nearest;
}

function spriteMeetings(sprite: Sprite3D, matrix: Matrix, ray: Ray, { x, y, projection, toCamera }: Sight): Meeting[] {
  const { scaled, appearance, image, crop } = sprite[internal];
  const footprint = scaled && footprintOf(sprite, product(toCamera, matrix), projection);
  if (!footprint || !appearance) return [];
  const s = 0.5 + (x - footprint.center[0]) / footprint.width;
  const t = 0.5 - (y - footprint.center[1]) / footprint.height;
  const { origin, direction } = movedRay(toCamera, ray);
  const distance = (footprint.eyeZ - origin[2]) / direction[2];
  if (!(s >= 0 && s <= 1 && t >= 0 && t <= 1 && distance >= 0)) return [];

  const [column, row] = [s, t].map((share, axis) => {
    const size = Math.abs(crop[axis + 2]);
    return crop[axis] + Math.min(size - 1, Math.floor(size * (crop[axis + 2] < 0 ? 1 - share : share)));
  });
  const { width, height, pixels } = image[internal].surface;
  if (column < 0 || column >= width || row < 0 || row >= height) return [];
  if (pixels[row * width + column] >>> 24 < leastAlphaOf(appearance[internal].compositingMode)) return [];
  const coordinates = [s, t, ...new Array(2 * MOST_LAYERS - 2).fill(0)];
  return [{ node: sprite, submesh: 0, distance, normal: [0, 0, 1], coordinates }];
}
