import { charge } from "../../../../kernel/work.ts";
import type { Bitmap } from "./Bitmap.ts";
import { type Corner, withTexel } from "./corners.ts";
import { TEXEL } from "./DisplayList.ts";
import { type Affine, product } from "./fixed.ts";
import { BONE, POLYGON, type Shape } from "./mbac.ts";
import { pointOf, type Scene } from "./Scene.ts";

/** A vertex or a polygon takes as much virtual time as blending this many pixels, even if it is never seen. */
export const GEOMETRY_PIXELS = 4;
export const WHITE = 0xffffff;

export interface Appearance {
  readonly shape: Shape;
  /** Twelve numbers for each bone that is moved from its rest. */
  readonly moves: Int32Array;
  /** Bit n shows pattern n, as on the phones, though the specification says bit n - 1. Pattern 0 is always shown. */
  readonly patterns: number;
  /** A polygon whose texture is missing is not drawn. */
  readonly textures: readonly (Bitmap | undefined)[];
}

export function addFigure(scene: Scene, { shape, moves, patterns, textures }: Appearance): void {
  const { polygons, plainCount, colors, normals } = shape;
  const vertices = verticesOf(scene, shape, moves);
  charge("blend", GEOMETRY_PIXELS * (vertices.length + polygons.length / POLYGON.length + shape.bones.length));
  for (let at = 0; at < polygons.length; at += POLYGON.length) {
    const pattern = polygons[at + POLYGON.pattern];
    const isPlain = at < plainCount * POLYGON.length;
    const paint = polygons[at + POLYGON.paint];
    const texture = isPlain ? undefined : textures[paint];
    if ((pattern > 0 && !(patterns & (1 << pattern))) || !(isPlain || texture)) continue;
    const corners: Corner[] = [];
    for (let corner = 0; corner < polygons[at + POLYGON.corners]; corner++) {
      const vertex = vertices[polygons[at + POLYGON.vertices + corner]];
      const texel = polygons[at + POLYGON.texels + corner];
      corners.push(isPlain ? vertex : withTexel(vertex, (texel & 0xff) * TEXEL, (texel >> 8) * TEXEL));
    }
    const color = isPlain ? colors[paint] : WHITE;
    scene.addPolygon(corners, scene.paintOf(polygons[at + POLYGON.material], normals !== undefined, color, texture));
  }
}

function verticesOf(scene: Scene, { bones, positions, normals }: Shape, moves: Int32Array): Corner[] {
  const vertices: Corner[] = [];
  const placings: Affine[] = [];
  for (let at = 0, moveAt = 0; at < bones.length; at += BONE.length, moveAt += 12) {
    const rest = bones.subarray(at + BONE.rest, at + BONE.length);
    const local = moveAt < moves.length ? product(rest, moves.subarray(moveAt, moveAt + 12)) : rest;
    const parent = bones[at + BONE.parent];
    const placing = product(parent < 0 ? scene.view : placings[parent], local);
    placings.push(placing);
    const shade = scene.isLit && normals && scene.shaderFor(placing);
    for (let left = bones[at + BONE.vertexCount]; left > 0; left--) {
      const point = pointOf(placing, positions, 3 * vertices.length);
      vertices.push(shade ? shade(point, normals, 3 * vertices.length) : point);
    }
  }
  return vertices;
}
