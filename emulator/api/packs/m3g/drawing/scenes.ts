import { internal } from "../../../../kernel/internal.ts";
import { charge } from "../../../../kernel/work.ts";
import { drawMesh } from "../../../../raster/mesh/drawMesh.ts";
import type { Matrix } from "../../../../raster/mesh/Look.ts";
import { product } from "../../../../raster/mesh/matrices.ts";
import type { Appearance } from "../Appearance.ts";
import { Cache } from "../Cache.ts";
import { CompositingMode } from "../CompositingMode.ts";
import { BOUNDS, type Geometry } from "../geometry.ts";
import { type IndexBuffer, trianglesOf } from "../IndexBuffer.ts";
import { Mesh, shape } from "../Mesh.ts";
import { faded } from "../maths/colors.ts";
import { PolygonMode, sidesOf } from "../PolygonMode.ts";
import type { Placed } from "../placements.ts";
import { footprintOf, Sprite3D } from "../Sprite3D.ts";
import { compositingOf, type Lamp, layersOf, lightingOf } from "./looks.ts";
import { drawSprite, type Frame } from "./pictures.ts";

/** All that one call of `render` draws with. */
export interface Shot {
  readonly frame: Frame;
  readonly projection: Matrix;
  /** From the world's coordinates. */
  readonly toCamera: Matrix;
  readonly scope: number;
  readonly lamps: readonly Lamp[];
}

/** A submesh or a sprite, checked and ready. */
export interface Piece {
  readonly appearance: Appearance;
  draw(): void;
}

/** Setting up to draw a submesh takes as much virtual time as blending this many pixels. */
const SUBMESH_PIXELS = 100;

/** What lit vertices have if they have no normals, as in OpenGL. */
const FACING_NORMALS = new Cache((positions: Float32Array) => positions.map((_, at) => Number(at % 3 === 2)));

/** `place` is in the world's coordinates. */
export function submeshPiece(
  shot: Shot,
  geometry: Geometry,
  submesh: IndexBuffer,
  appearance: Appearance,
  place: Pick<Placed, "matrix" | "alpha">,
  scope: number,
): Piece {
  const { frame, projection, toCamera, lamps } = shot;
  const { count, positions, normals, colors } = geometry;
  const { alpha } = place;
  const triangles = trianglesOf(submesh, count);
  const modelView = product(toCamera, place.matrix);
  const draw = () => {
    if (isOutOfView(positions, product(projection, modelView))) return;
    charge("blend", SUBMESH_PIXELS);
    const { polygonMode } = appearance[internal];
    const lighting = lightingOf(appearance, lamps, scope, alpha);
    const tinted =
      typeof colors === "number"
        ? faded(colors, alpha)
        : alpha === 1
          ? colors
          : colors.map((argb) => faded(argb, alpha));
    drawMesh(
      frame,
      { positions, normals: lighting && (normals ?? FACING_NORMALS.of(positions)), colors: tinted, triangles },
      {
        ...compositingOf(appearance, frame.keepsAlpha),
        ...sidesOf(polygonMode),
        ...{ modelView, projection, lighting },
        isFlat: polygonMode?.[internal].shading === PolygonMode.SHADE_FLAT,
        layers: layersOf(appearance, geometry),
      },
    );
  };
  return { appearance, draw };
}

/** Whether the box around the vertices lies wholly beyond one of the view's six planes. */
function isOutOfView(positions: Float32Array, toClip: Matrix): boolean {
  const { least, most } = BOUNDS.of(positions);
  for (let plane = 0; plane < 6; plane++) {
    const [row, sign] = [4 * (plane >> 1), plane & 1 ? 1 : -1];
    let furthestIn = toClip[15] + sign * toClip[row + 3];
    for (let axis = 0; axis < 3; axis++) {
      const slope = toClip[12 + axis] + sign * toClip[row + axis];
      furthestIn += slope * (slope > 0 ? most[axis] : least[axis]);
    }
    // The renderer, with its coarser arithmetic, decides what lies on a plane.
    if (furthestIn < -1e-4) return true;
  }
  return false;
}

function piecesOf(shot: Shot, place: Placed): Piece[] {
  const { node, matrix, alpha } = place;
  const { scope } = node[internal];
  if ((scope & shot.scope) === 0) return [];
  if (node instanceof Sprite3D) {
    const { appearance } = node[internal];
    const footprint = footprintOf(node, product(shot.toCamera, matrix), shot.projection);
    return appearance && footprint ? [{ appearance, draw: () => drawSprite(shot.frame, node, footprint, alpha) }] : [];
  }
  if (!(node instanceof Mesh && node[internal].appearances.some(Boolean))) return [];
  const { submeshes, appearances } = node[internal];
  const geometry = node[shape]();
  return appearances.flatMap((appearance, index) =>
    appearance ? submeshPiece(shot, geometry, submeshes[index], appearance, place, scope) : [],
  );
}

/** Layers go from the lowest, and within each what is opaque goes before what is blended. */
function rankOf({
  appearance: {
    [internal]: { layer, compositingMode },
  },
}: Piece): number {
  const blending = compositingMode?.[internal].blending ?? CompositingMode.REPLACE;
  return 2 * layer + Number(blending !== CompositingMode.REPLACE);
}

export function drawNodes(shot: Shot, nodes: readonly Placed[]): void {
  const pieces = nodes.flatMap((place) => piecesOf(shot, place));
  for (const piece of pieces.sort((a, b) => rankOf(a) - rankOf(b))) piece.draw();
}
