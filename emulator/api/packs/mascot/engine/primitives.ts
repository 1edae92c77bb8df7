import { IllegalArgumentException } from "../../../../jvm/lang/exceptions.ts";
import { charge } from "../../../../kernel/work.ts";
import type { Bitmap } from "./Bitmap.ts";
import { CODES } from "./codes.ts";
import { type Corner, cornerAt, withTexel } from "./corners.ts";
import { type Paint, TEXEL } from "./DisplayList.ts";
import { GEOMETRY_PIXELS, WHITE } from "./figures.ts";
import { clamp, cosine, ONE, sine } from "./fixed.ts";
import { BLENDS, KEYED, LIT, SPHERE_MAPPED, TWO_SIDED } from "./material.ts";
import { depthOf, nearScreen, pointOf, type Scene } from "./Scene.ts";

const CORNERS: Readonly<Record<number, number>> = {
  [CODES.PRIMITVE_POINTS]: 1,
  [CODES.PRIMITVE_LINES]: 2,
  [CODES.PRIMITVE_TRIANGLES]: 3,
  [CODES.PRIMITVE_QUADS]: 4,
  [CODES.PRIMITVE_POINT_SPRITES]: 1,
};
const SPRITE_WORDS = 8;

type Arrays<Each = Int32Array> = Readonly<Record<"vertices" | "normals" | "texels" | "colors", Each>>;

/** What a command says of the primitives that it draws. */
export class Batch {
  private readonly corners: number;
  private readonly isSprites: boolean;
  /** How many numbers of each array it brings. */
  readonly lengths: Arrays<number>;

  constructor(
    private readonly command: number,
    private readonly count: number,
  ) {
    const corners = CORNERS[command & 0xff000000];
    const isSprites = (command & 0xff000000) === CODES.PRIMITVE_POINT_SPRITES;
    const [normals, colors, texels] = [8, 10, 12].map((shift) => (command >> shift) & 3);
    if (!corners || normals === 1 || colors === 3) refuseCommand(command);
    this.corners = corners;
    this.isSprites = isSprites;
    this.lengths = {
      vertices: 3 * corners * count,
      normals: 3 * [0, 0, count, corners * count][normals],
      texels: isSprites ? SPRITE_WORDS * [0, 1, count, count][texels] : texels === 3 ? 2 * corners * count : 0,
      colors: [0, 1, count][colors],
    };
  }

  /** Primitives that have neither a colour nor a texture are not drawn. */
  addTo(scene: Scene, arrays: Arrays, bitmap: Bitmap | undefined): void {
    const { command, corners, count, lengths, isSprites } = this;
    const used = (name: keyof Arrays) => {
      if (arrays[name].length >= lengths[name]) return arrays[name];
      throw new IllegalArgumentException(`the ${name} need ${lengths[name]} numbers, and have ${arrays[name].length}`);
    };
    charge("blend", GEOMETRY_PIXELS * (corners + 1) * count);
    const isTextured = isSprites || (corners > 2 && lengths.texels > 0);
    if (isTextured ? !bitmap || lengths.texels === 0 : lengths.colors === 0) return;
    const [vertices, source] = [used("vertices"), used(isTextured ? "texels" : "colors")];
    const material = materialOf(command);
    const hasNormals = corners > 2 && lengths.normals > 0;
    const shade = hasNormals && scene.isLit && material & LIT ? scene.shaderFor(scene.view) : undefined;
    const normals = shade ? used("normals") : arrays.normals;
    const isSmooth = lengths.normals === lengths.vertices;

    for (let index = 0; index < count; index++) {
      const points: Corner[] = [];
      for (let vertex = corners * index; points.length < corners; vertex++) {
        let point = pointOf(scene.view, vertices, 3 * vertex);
        if (shade) point = shade(point, normals, 3 * (isSmooth ? vertex : index));
        if (isTextured && !isSprites)
          point = withTexel(point, texel(source[2 * vertex]), texel(source[2 * vertex + 1]));
        points.push(point);
      }
      const paint = isTextured
        ? scene.paintOf(material, hasNormals, WHITE, bitmap)
        : scene.paintOf(material, hasNormals, source[index % lengths.colors]);
      if (isSprites) addSprite(scene, points[0], source.subarray((SPRITE_WORDS * index) % lengths.texels), paint);
      else if (corners <= 2) addLine(scene, points, paint);
      else scene.addPolygon(corners === 3 ? points : [points[0], points[1], points[3], points[2]], paint);
    }
  }
}

function refuseCommand(command: number): never {
  throw new IllegalArgumentException(`0x${(command >>> 0).toString(16)} is not a command`);
}

const texel = (coordinate: number) => clamp(coordinate, -0x8000, 0x7fff) * TEXEL;

const materialOf = (command: number) =>
  TWO_SIDED |
  ((command >> 4) & (KEYED | BLENDS)) |
  (command & CODES.PATTR_LIGHTING ? LIT : 0) |
  (command & CODES.PATTR_SPHERE_MAP ? SPHERE_MAPPED : 0);

/** A band that is one pixel thick, and takes in both ends. A point is a line with one end. */
function addLine(scene: Scene, ends: readonly Corner[], paint: Paint): void {
  const shown = scene.visiblePartOf(ends).map((end) => scene.onScreen(end));
  if (shown.length === 0) return;
  const extent = (axis: "x" | "y") => Math.max(...shown.map((end) => Math.abs(end[axis] - shown[0][axis])));
  const axis = extent("x") >= extent("y") ? "x" : "y";
  shown.sort((a, b) => a[axis] - b[axis]);
  const [from, to] = [shown[0], shown[shown.length - 1]];
  const dot = ({ x, y }: Corner, forward: number, aside: number) =>
    axis === "x" ? cornerAt(x + forward, y + aside, 0, ONE) : cornerAt(x + aside, y + forward, 0, ONE);
  scene.list.add([dot(from, 0, 0), dot(to, 1, 0), dot(to, 1, 1), dot(from, 0, 1)], depthOf(ends, 0), paint);
}

function addSprite(scene: Scene, point: Corner, parameters: Int32Array, paint: Paint): void {
  const [width, height, angle, left, top, right, bottom, flags] = parameters;
  if (scene.visiblePartOf([point]).length === 0 || width <= 0 || height <= 0) return;
  const { x, y, z } = scene.onScreen(point);
  const { scaleX, scaleY, depths } = scene.lens;
  // With perspective, a size in pixels is the size at the near plane.
  const reference = depths?.near ?? ONE;
  const distance = depths && !(flags & CODES.POINT_SPRITE_NO_PERS) ? z : reference;
  const [across, down] = flags & CODES.POINT_SPRITE_PIXEL_SIZE ? [reference, reference] : [scaleX, scaleY];
  const [s, c] = [sine(angle), cosine(angle)];
  const pixels = (turned: number, scale: number) => Math.round((turned * scale) / (2 * ONE * distance));
  const dot = (dx: number, dy: number, u: number, v: number) => {
    const [column, row] = [x + pixels(dx * c - dy * s, across), y + pixels(dx * s + dy * c, down)];
    return cornerAt(nearScreen(column), nearScreen(row), z, ONE, texel(u), texel(v));
  };
  const dots = [
    dot(-width, -height, left, top),
    dot(width, -height, right, top),
    dot(width, height, right, bottom),
    dot(-width, height, left, bottom),
  ];
  scene.list.add(dots, z, paint);
}
