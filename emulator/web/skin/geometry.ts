import type { KeyPatch, Patch } from "../../handset/profile/skin.ts";

export type Point = readonly [x: number, y: number];
export type Box = Pick<Patch, "x" | "y" | "width" | "height" | "radius">;

const CORNER_STEPS = 10;
const EDGE_STEPS = 16;

/** Where a point of a flat rectangle lies once its patch is curved. */
export function warp({ x, y, width, height, bend, taper, arch, bulge }: Patch, [flatX, flatY]: Point): Point {
  const across = (2 * (flatX - x)) / width - 1;
  const down = (flatY - y) / height;
  const along = 2 * down - 1;
  return [
    flatX - across * (taper * down ** 2 + bulge * along ** 2),
    flatY + bend * (1 - across ** 2) - along * arch * across ** 2,
  ];
}

/** The SVG path of a patch, or of one key on it. */
export function outline(patch: Patch, part: Box = patch): string {
  return trace(part, (point) => warp(patch, point));
}

/** A patch drawn in at the sides and at the ends. */
export function inset(patch: Patch, sides: number, ends = sides): Patch {
  const { x, y, width, height, radius } = patch;
  return {
    ...patch,
    x: x + sides,
    y: y + ends,
    width: Math.max(1, width - 2 * sides),
    height: Math.max(1, height - 2 * ends),
    radius: radius - sides / 2,
  };
}

/** One cell of a patch that is divided evenly, with at least a hairline between neighbours. */
export function cell(patch: KeyPatch, column: number, columns: number, row = 0, rows = 1): Box {
  const width = patch.width / columns;
  const height = patch.height / rows;
  const whole = { ...patch, x: patch.x + column * width, y: patch.y + row * height, width, height };
  return { ...inset(whole, patch.gap / 2 + 0.75), radius: patch.radius };
}

function trace({ x, y, width, height, radius }: Box, place: (point: Point) => Point): string {
  const r = Math.max(0, Math.min(radius, width / 2, height / 2));
  const centres: Point[] = [
    [x + width - r, y + height - r],
    [x + r, y + height - r],
    [x + r, y + r],
    [x + width - r, y + r],
  ];
  const onCorner = (corner: number, turn: number): Point => {
    const [centreX, centreY] = centres[corner % 4];
    const angle = ((corner + turn) * Math.PI) / 2;
    return [centreX + r * Math.cos(angle), centreY + r * Math.sin(angle)];
  };
  const points: Point[] = [];
  for (let corner = 0; corner < 4; corner++) {
    for (let step = 0; step < CORNER_STEPS; step++) points.push(onCorner(corner, step / CORNER_STEPS));
    const [fromX, fromY] = onCorner(corner, 1);
    const [toX, toY] = onCorner(corner + 1, 0);
    for (let step = 0; step < EDGE_STEPS; step++) {
      points.push([fromX + ((toX - fromX) * step) / EDGE_STEPS, fromY + ((toY - fromY) * step) / EDGE_STEPS]);
    }
  }
  return `M${points.map((point) => place(point).map((value) => value.toFixed(2))).join(" ")}z`;
}
