import {
  Appearance,
  Fog,
  Material,
  Mesh,
  PolygonMode,
  TriangleStripArray,
  VertexArray,
  VertexBuffer,
} from "candybar/m3g";

export type Point = readonly [x: number, y: number, z: number];

/** A flat triangle. Its corners run anticlockwise, seen from the front. */
export interface Facet {
  readonly corners: readonly Point[];
  readonly color: number;
}

export const HAZE = 0xffb98a;

/** Vertices are integers, so they are kept this many times too large. */
const STEPS_PER_UNIT = 100;

export const channelsOf = (color: number) => [color >> 16, (color >> 8) & 0xff, color & 0xff];

function arrayOf(values: readonly number[], componentSize: number): VertexArray {
  const array = new VertexArray(values.length / 3, 3, componentSize);
  array.set(0, values.length / 3, values.map(Math.round));
  return array;
}

function normalOf([a, b, c]: readonly Point[]): number[] {
  const [u, v] = [b, c].map((corner) => corner.map((value, axis) => value - a[axis]));
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const longest = Math.max(...normal.map(Math.abs));
  return normal.map((value) => (127 * value) / longest);
}

/** A lit mesh that fades into the haze. `glow` is the colour that it has in the dark. */
export function meshOf(facets: readonly Facet[], glow = 0): Mesh {
  const thrice = (values: number[]) => [...values, ...values, ...values];
  const vertices = new VertexBuffer();
  const positions = facets.flatMap(({ corners }) => corners.flat().map((value) => value * STEPS_PER_UNIT));
  vertices.setPositions(arrayOf(positions, 2), 1 / STEPS_PER_UNIT, null);
  vertices.setNormals(
    arrayOf(
      facets.flatMap(({ corners }) => thrice(normalOf(corners))),
      1,
    ),
  );
  vertices.setColors(
    arrayOf(
      facets.flatMap(({ color }) => thrice(channelsOf(color))),
      1,
    ),
  );

  const material = new Material();
  material.setVertexColorTrackingEnable(true);
  material.setColor(Material.EMISSIVE, glow);
  const fog = new Fog();
  fog.setColor(HAZE);
  fog.setLinear(20, 115);
  const sides = new PolygonMode();
  sides.setCulling(PolygonMode.CULL_NONE);
  sides.setTwoSidedLightingEnable(true);
  const appearance = new Appearance();
  appearance.setMaterial(material);
  appearance.setFog(fog);
  appearance.setPolygonMode(sides);
  return new Mesh(
    vertices,
    new TriangleStripArray(
      0,
      facets.map(() => 3),
    ),
    appearance,
  );
}

/** Two facets for each cell of a grid that `pointAt` bends into shape. */
export function sheet(columns: number, rows: number, pointAt: (column: number, row: number) => Point): Point[][] {
  return Array.from({ length: columns * rows }, (_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const [a, b, c, d] = [0, 1, 2, 3].map((corner) => pointAt(column + (corner & 1), row + (corner >> 1)));
    return [
      [a, b, c],
      [c, b, d],
    ];
  }).flat();
}
