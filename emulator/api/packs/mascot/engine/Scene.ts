import type { Bitmap } from "./Bitmap.ts";
import { type Corner, cornerAt, cut } from "./corners.ts";
import { type DisplayList, type Paint, TEXEL } from "./DisplayList.ts";
import { type Affine, along, clamp, ONE, rescale, type Triple, UNMOVED, unit } from "./fixed.ts";
import { type Lens, lensOf, type Projection, type Size, USUAL_LENS } from "./Lens.ts";
import { BLENDS, LIT, SORTED_BY_FURTHEST, SORTED_BY_NEAREST, SPHERE_MAPPED, TWO_SIDED } from "./material.ts";

/** Further off the screen than this, the renderer's numbers would lose whole pixels. */
const FURTHEST_PIXEL = 2 ** 20;
/** A sphere map is the top-left 64×64 texels of its bitmap. */
const SPHERE_RADIUS = 32 * TEXEL;

/** Gives a point its light and its place on the sphere map, by the normal at `at`. */
export type Shader = (point: Corner, normals: ArrayLike<number>, at: number) => Corner;

/** How one call of the MIDlet's sees and lights its polygons. It does not outlive the call. */
export class Scene {
  view: Affine = UNMOVED;
  lens: Lens = USUAL_LENS;
  centerX = 0;
  centerY = 0;
  isLit = false;
  isToon = false;
  blends = true;
  reflects = true;
  sphereMap: Bitmap | undefined;
  /** The way that the light shines, in the eye's coordinates. */
  direction: Triple = [0, 0, ONE];
  directIntensity = ONE;
  ambientIntensity = 0;
  /** Each is from 0 to 255. */
  toon: readonly [threshold: number, high: number, low: number] = [0, 0, 0];

  constructor(
    readonly list: DisplayList,
    private readonly screen: Size,
  ) {}

  project(projection: Projection, numbers: ArrayLike<number>): void {
    this.lens = lensOf(projection, numbers, this.screen) ?? this.lens;
  }

  /** What is left of a polygon's wishes. It is lit only if it has normals, and reflects only if it is lit. */
  paintOf(material: number, hasNormals: boolean, color: number, texture?: Bitmap): Paint {
    const isLit = this.isLit && hasNormals && (material & LIT) !== 0;
    const sphereMap = isLit && this.reflects && material & SPHERE_MAPPED ? this.sphereMap : undefined;
    return { material: material & ~(isLit ? 0 : LIT) & ~(this.blends ? 0 : BLENDS), color, texture, sphereMap };
  }

  /** The light is taken into the normals' coordinates, which is less work than the reverse and undoes any scaling. */
  shaderFor(m: Affine): Shader {
    const [dx, dy, dz] = unit(this.direction);
    const back = (column: number) => -(m[column] * dx + m[4 + column] * dy + m[8 + column] * dz);
    const [toLight, right, down] = [
      unit([back(0), back(1), back(2)]),
      unit([m[0], m[1], m[2]]),
      unit([m[4], m[5], m[6]]),
    ];
    const [direct, ambient] = [clamp(this.directIntensity, 0, 4 * ONE), clamp(this.ambientIntensity, 0, ONE)];
    // Toon shading puts its edge where the light crosses the threshold, so it needs the slope on the dark side too.
    const darkest = this.isToon ? -ONE : 0;
    const share = (axis: Triple, normals: ArrayLike<number>, at: number) =>
      clamp(rescale(axis[0] * normals[at] + axis[1] * normals[at + 1] + axis[2] * normals[at + 2]), -ONE, ONE);
    const onSphere = (part: number) =>
      Math.min(SPHERE_RADIUS + (part * SPHERE_RADIUS) / ONE, 2 * SPHERE_RADIUS - TEXEL / 2);
    const { sphereMap } = this;
    return ({ x, y, z, u, v }, normals, at) => {
      const light = ambient + rescale(Math.max(share(toLight, normals, at), darkest) * direct);
      if (!sphereMap) return cornerAt(x, y, z, light, u, v);
      return cornerAt(x, y, z, light, u, v, onSphere(share(right, normals, at)), onSphere(share(down, normals, at)));
    };
  }

  /** What of a polygon, a line or a point lies between the near and far planes. */
  visiblePartOf(corners: readonly Corner[]): readonly Corner[] {
    const { depths } = this.lens;
    if (!depths) return corners;
    const nearest = depthOf(corners, SORTED_BY_NEAREST);
    const furthest = depthOf(corners, SORTED_BY_FURTHEST);
    if (nearest >= depths.near && furthest <= depths.far) return corners;
    if (furthest < depths.near || nearest > depths.far) return [];
    return cut(cut(corners, "z", depths.near, 1), "z", depths.far, -1);
  }

  /** To whole pixels, which is why the engine's models shiver. */
  onScreen({ x, y, z, light, u, v, sphereU, sphereV }: Corner, shownLight = clamp(light, 0, ONE)): Corner {
    const { scaleX, scaleY, depths } = this.lens;
    const column = this.centerX + (depths ? Math.trunc((x * scaleX) / z) : Math.floor((x * scaleX) / ONE));
    const row = this.centerY + (depths ? Math.trunc((y * scaleY) / z) : Math.floor((y * scaleY) / ONE));
    return cornerAt(nearScreen(column), nearScreen(row), z, shownLight, u, v, sphereU, sphereV);
  }

  /** Three corners, or four in a zigzag. The two halves of a quad are sorted as one. */
  addPolygon(corners: readonly Corner[], paint: Paint): void {
    const depth = depthOf(corners, paint.material);
    if (corners.length === 3) this.addTriangle(corners, depth, paint);
    else {
      this.addTriangle([corners[0], corners[1], corners[2]], depth, paint);
      this.addTriangle([corners[2], corners[1], corners[3]], depth, paint);
    }
  }

  private addTriangle(triangle: readonly Corner[], depth: number, paint: Paint): void {
    const corners = this.visiblePartOf(triangle);
    const isLit = (paint.material & LIT) !== 0;
    const dots = corners.map((corner) => this.onScreen(corner, isLit ? undefined : ONE));
    const area = clockwiseAreaOf(dots);
    if (area === 0 || (area < 0 && !(paint.material & TWO_SIDED)) || this.isOffScreen(dots)) return;
    if (isLit && this.isToon) this.addToonBands(corners, depth, paint);
    else this.list.add(dots, depth, paint);
  }

  private addToonBands(corners: readonly Corner[], depth: number, paint: Paint): void {
    const [threshold, high, low] = this.toon.map((level) => Math.round((level * ONE) / 255));
    const addBand = (band: readonly Corner[], light: number) =>
      this.list.add(
        band.map((corner) => this.onScreen(corner, light)),
        depth,
        paint,
      );
    if (corners.some(({ light }) => light < threshold)) addBand(cut(corners, "light", threshold, -1), low);
    addBand(cut(corners, "light", threshold, 1), high);
  }

  private isOffScreen(dots: readonly Corner[]): boolean {
    const { width, height } = this.screen;
    let sides = 0b1111;
    for (const { x, y } of dots)
      sides &= (x <= 0 ? 1 : 0) | (x >= width ? 2 : 0) | (y <= 0 ? 4 : 0) | (y >= height ? 8 : 0);
    return sides !== 0;
  }
}

export const nearScreen = (pixel: number): number => clamp(pixel, -FURTHEST_PIXEL, FURTHEST_PIXEL) | 0;

/** The point at `at`, transformed and in full light. */
export function pointOf(m: Affine, coordinates: ArrayLike<number>, at: number): Corner {
  const [x, y, z] = [coordinates[at], coordinates[at + 1], coordinates[at + 2]];
  return cornerAt(along(m, 0, x, y, z), along(m, 4, x, y, z), along(m, 8, x, y, z), ONE);
}

export function depthOf(corners: readonly Corner[], material: number): number {
  let sum = 0;
  let nearest = Infinity;
  let furthest = -Infinity;
  for (const { z } of corners) {
    sum += z;
    nearest = Math.min(nearest, z);
    furthest = Math.max(furthest, z);
  }
  if (material & SORTED_BY_NEAREST) return nearest;
  return material & SORTED_BY_FURTHEST ? furthest : Math.floor(sum / corners.length);
}

/** Twice the area, and negative for a polygon that is seen from behind. */
function clockwiseAreaOf(dots: readonly Corner[]): number {
  let area = 0;
  for (let index = 0, before = dots.length - 1; index < dots.length; before = index++) {
    area += dots[before].x * dots[index].y - dots[index].x * dots[before].y;
  }
  return area;
}
