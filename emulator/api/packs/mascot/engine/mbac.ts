import { FileReader } from "./FileReader.ts";
import { ONE, type Triple, unit } from "./fixed.ts";
import { KEYED, TWO_SIDED } from "./material.ts";

const MOST_VERTICES = 21_845;
const MOST_POLYGONS = 32_767;
const MOST_BONES = 1024;
const MOST_TEXTURES = 16;
const MOST_PATTERNS = 33;
const MOST_COLORS = 256;

/** Where each fact about a polygon stands. Its paint is an index among the colours, or else among the textures. */
export const POLYGON = { material: 0, pattern: 1, paint: 2, corners: 3, vertices: 4, texels: 8, length: 12 } as const;
/** A bone owns the next `vertexCount` vertices, and comes after its parent. */
export const BONE = { vertexCount: 0, parent: 1, rest: 2, length: 14 } as const;

export interface Shape {
  /** Three for each vertex, in its bone's coordinates. */
  readonly positions: Int16Array;
  readonly normals: Int16Array | undefined;
  /** The plain ones come first. A quad's corners go in a zigzag, and a texel is u + 256 v. */
  readonly polygons: Uint16Array;
  readonly plainCount: number;
  readonly colors: Int32Array;
  readonly bones: Int16Array;
  readonly patternCount: number;
}

/** Polygons of one sort, one pattern and one texture. */
interface Run {
  readonly count: number;
  readonly pattern: number;
  readonly texture: number;
}

/** In the order of the file. */
const SORTS = [
  { corners: 3, isPlain: true },
  { corners: 4, isPlain: true },
  { corners: 3, isPlain: false },
  { corners: 4, isPlain: false },
];

export function readMbac(bytes: Uint8Array): Shape {
  const file = new FileReader("MBAC", bytes);
  file.expect("MB");
  const version = file.within(file.bits(16), 2, 5, "version");
  const format = (first: number, last: number, name: string) =>
    version > 3 ? file.within(file.bits(8), first, last, `format of ${name}`) : first;
  const vertexFormat = format(1, 2, "vertices");
  const normalFormat = format(0, 2, "normals");
  const polygonFormat = format(1, 3, "polygons");
  format(1, 1, "bones");

  const count = (most: number, name: string) => file.within(file.bits(16), 0, most, `number of ${name}`);
  const vertexCount = count(MOST_VERTICES, "vertices");
  const texturedCounts = [file.bits(16), file.bits(16)];
  const boneCount = count(MOST_BONES, "bones");
  const hasPatterns = polygonFormat === 3;
  const counts = [...(hasPatterns ? [file.bits(16), file.bits(16)] : [0, 0]), ...texturedCounts];
  const polygonCount = file.within(sum(counts), 0, MOST_POLYGONS, "number of polygons");
  const textureCount = hasPatterns ? count(MOST_TEXTURES, "textures") : 1;
  const patternCount = hasPatterns ? count(MOST_PATTERNS, "patterns") : 1;
  const colors = new Int32Array(hasPatterns ? count(MOST_COLORS, "colours") : 0);
  const runs = hasPatterns
    ? readRuns(file, patternCount, textureCount)
    : counts.map((count) => [{ count, pattern: 0, texture: 0 }]);
  if (runs.some((ofSort, sort) => sum(ofSort.map(({ count }) => count)) !== counts[sort])) {
    file.refuse("has patterns that do not add up to its polygons");
  }

  const positions = vertexFormat === 1 ? file.shorts(3 * vertexCount) : readPackedVertices(file, vertexCount);
  file.align();
  const readNormal = normalFormat === 1 ? () => unit(readTriple(file)) : () => readPackedNormal(file);
  const normals = normalFormat === 0 ? undefined : Array.from({ length: vertexCount }, readNormal).flat();
  file.align();

  const polygons = new Uint16Array(POLYGON.length * polygonCount);
  const plainCount = counts[0] + counts[1];
  let at = 0;
  let coding: Coding | undefined;
  for (const [sort, { corners, isPlain }] of SORTS.entries()) {
    if (corners === 3) coding = undefined;
    for (const { count, pattern, texture } of runs[sort]) {
      for (let left = count; left > 0; left--, at += POLYGON.length) {
        coding ??= isPlain ? readPlainCoding(file, colors) : readTexturedCoding(file, polygonFormat);
        polygons[at + POLYGON.material] = coding.readMaterial();
        polygons[at + POLYGON.pattern] = pattern;
        polygons[at + POLYGON.corners] = corners;
        for (let corner = 0; corner < corners; corner++) {
          const vertex = file.within(file.bits(coding.vertexBits), 0, vertexCount - 1, "index of a vertex");
          polygons[at + POLYGON.vertices + corner] = vertex;
        }
        const { paintBits } = coding;
        polygons[at + POLYGON.paint] = isPlain
          ? file.within(file.bits(paintBits), 0, colors.length - 1, "index of a colour")
          : texture;
        for (let corner = 0; !isPlain && corner < corners; corner++) {
          polygons[at + POLYGON.texels + corner] = (file.bits(paintBits) & 0xff) | (file.bits(paintBits) << 8);
        }
      }
    }
  }
  file.align();

  return {
    positions: Int16Array.from(positions),
    normals: normals && Int16Array.from(normals),
    bones: readBones(file, boneCount, vertexCount),
    ...{ polygons, plainCount, colors, patternCount },
  };
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

const readTriple = (file: FileReader): Triple => [file.signed(16), file.signed(16), file.signed(16)];

/** For each of the `SORTS`. */
function readRuns(file: FileReader, patternCount: number, textureCount: number): Run[][] {
  const runs: Run[][] = SORTS.map(() => []);
  for (let pattern = 0; pattern < patternCount; pattern++) {
    for (let texture = -1; texture < textureCount; texture++) {
      for (const sort of texture < 0 ? [0, 1] : [2, 3]) runs[sort].push({ count: file.bits(16), pattern, texture });
    }
  }
  return runs;
}

const COORDINATE_BITS = [8, 10, 13, 16];

function readPackedVertices(file: FileReader, count: number): number[] {
  const coordinates: number[] = [];
  while (coordinates.length < 3 * count) {
    const inBlock = file.within(file.bits(6) + 1, 1, count - coordinates.length / 3, "size of a block of vertices");
    const bits = COORDINATE_BITS[file.bits(2)];
    for (let left = 3 * inBlock; left > 0; left--) coordinates.push(file.signed(bits));
  }
  return coordinates;
}

/** A packed normal counts in 64ths, and an x of -64 stands for one of the six axes. */
const NORMAL_STEP = ONE / 64;

function readPackedNormal(file: FileReader): Triple {
  const x = file.signed(7) * NORMAL_STEP;
  if (x === -ONE) {
    const axis = file.within(file.bits(3), 0, 5, "axis of a normal");
    const part = (index: number) => (axis === index ? ONE : axis === index + 3 ? -ONE : 0);
    return [part(0), part(1), part(2)];
  }
  const y = file.signed(7) * NORMAL_STEP;
  const z = Math.round(Math.sqrt(Math.max(0, ONE * ONE - x * x - y * y)));
  return [x, y, file.bits(1) ? -z : z];
}

/** How a group of polygons is packed. */
interface Coding {
  readMaterial(): number;
  readonly vertexBits: number;
  /** For the index of a colour, or for each coordinate of a texel. */
  readonly paintBits: number;
}

/** Also fills in the colours, which come between the coding and the polygons. */
function readPlainCoding(file: FileReader, colors: Int32Array): Coding {
  const [materialBits, vertexBits, channelBits, paintBits] = [8, 8, 8, 8, 8].map((bits) => file.bits(bits));
  const brightest = (1 << file.within(channelBits, 1, 8, "bits in a colour channel")) - 1;
  const channel = () => Math.floor((255 * file.bits(channelBits)) / brightest);
  for (let index = 0; index < colors.length; index++) colors[index] = (channel() << 16) | (channel() << 8) | channel();
  // A plain polygon has no bit for the colour key.
  return { readMaterial: () => file.bits(materialBits) << 1, vertexBits, paintBits };
}

function readTexturedCoding(file: FileReader, format: number): Coding {
  if (format === 1) {
    const translated = (flags: number) => (flags & 2 ? KEYED : 0) | (flags & 4 ? TWO_SIDED : 0);
    return { readMaterial: () => translated(file.bits(16)), vertexBits: 16, paintBits: 8 };
  }
  const [materialBits, vertexBits, paintBits = 7] = (format === 2 ? [8, 8] : [8, 8, 8, 8]).map((n) => file.bits(n));
  return { readMaterial: () => file.bits(materialBits), vertexBits, paintBits };
}

function readBones(file: FileReader, count: number, vertexCount: number): Int16Array {
  const bones = Int16Array.from(file.shorts(BONE.length * count));
  let unowned = vertexCount;
  for (let bone = 0, at = 0; bone < count; bone++, at += BONE.length) {
    unowned -= file.within(bones[at + BONE.vertexCount], 0, unowned, `number of vertices for bone ${bone}`);
    file.within(bones[at + BONE.parent], -1, bone - 1, `parent for bone ${bone}`);
  }
  if (unowned > 0) file.refuse(`has ${unowned} vertices that belong to no bone`);
  return bones;
}
