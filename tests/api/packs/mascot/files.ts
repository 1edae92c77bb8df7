// Writes the three kinds of file that Mascot Capsule reads.

class Writer {
  private readonly bits: number[] = [];

  put(width: number, ...values: number[]) {
    for (const value of values) for (let bit = 0; bit < width; bit++) this.bits.push((value >> bit) & 1);
    return this;
  }

  align() {
    return this.put(-this.bits.length & 7, 0);
  }

  get bytes() {
    const bytes = new Int8Array(Math.ceil(this.bits.length / 8));
    for (const [at, bit] of this.bits.entries()) bytes[at >> 3] |= bit << (at & 7);
    return bytes;
  }
}

const begin = (signature: string) => new Writer().put(8, ...Buffer.from(signature));

export const REST = [4096, 0, 0, 0, 0, 4096, 0, 0, 0, 0, 4096, 0];

/** `rows` are indexes, from the top. */
export function bmp(palette: number[], rows: number[][], { start = 54 + 4 * palette.length, depth = 8 } = {}) {
  const file = begin("BM").put(32, 0, 0, start, 40, rows[0].length, rows.length).put(16, 1, depth);
  file.put(32, 0, 0, 0, 0, palette.length & 255, 0, ...palette);
  for (const row of [...rows].reverse()) file.put(8, ...row, ...Array(-row.length & 3).fill(0));
  return file.bytes;
}

interface Polygon {
  vertices: number[];
  /** Either u and v for each corner, or the index of a colour. */
  texels?: number[];
  color?: number;
  material?: number;
  pattern?: number;
  texture?: number;
}

interface Model {
  version?: number;
  vertices: number[][];
  normals?: number[][];
  /** In the order of their patterns, and then of their textures. */
  polygons: Polygon[];
  colors?: number[];
  bones?: [vertexCount: number, parent: number, rest: number[]][];
}

/** Version 3 has plain fields, 4 packs its polygons, and 5 packs all. */
export function mbac({
  version = 5,
  vertices,
  normals,
  polygons,
  colors = [],
  bones = [[vertices.length, -1, REST]],
}: Model) {
  const sortOf = (one: Polygon) => (one.texels ? 2 : 0) + one.vertices.length - 3;
  const sorts = [0, 1, 2, 3].map((sort) => polygons.filter((one) => sortOf(one) === sort));
  const file = begin("MB").put(16, version);
  if (version > 3) file.put(8, version - 3, normals ? version - 3 : 0, version - 2, 1);
  file.put(16, vertices.length, sorts[2].length, sorts[3].length, bones.length);
  if (version === 5) {
    const [textures, patterns] = ["texture", "pattern"].map(
      (key) => 1 + Math.max(...polygons.map((one) => one[key] ?? 0)),
    );
    file.put(16, sorts[0].length, sorts[1].length, textures, patterns, colors.length);
    const counts = (ofSorts: Polygon[][], pattern: number, texture: number) =>
      ofSorts.map(
        (all) => all.filter((one) => (one.pattern ?? 0) === pattern && (one.texture ?? 0) === texture).length,
      );
    for (let pattern = 0; pattern < patterns; pattern++) {
      file.put(16, ...counts(sorts.slice(0, 2), pattern, 0));
      for (let texture = 0; texture < textures; texture++) file.put(16, ...counts(sorts.slice(2), pattern, texture));
    }
    for (const vertex of vertices)
      file
        .put(6, 0)
        .put(2, 1)
        .put(10, ...vertex);
    file.align();
    for (const [x, y, z] of normals ?? []) {
      const axis = [x, y, z, -x, -y, -z].indexOf(4096);
      if (axis >= 0) file.put(7, -64).put(3, axis);
      else file.put(7, Math.trunc(x / 64), Math.trunc(y / 64)).put(1, z < 0 ? 1 : 0);
    }
    file.align();
  } else file.put(16, ...vertices.flat(), ...(normals ?? []).flat());

  const [plain, textured] = [sorts.slice(0, 2).flat(), sorts.slice(2).flat()];
  if (plain.length > 0) file.put(8, 9, 9, 8, 3, 0, ...colors.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]));
  for (const { material = 0, vertices, color = 0 } of plain) file.put(9, material >> 1, ...vertices).put(3, color);
  if (textured.length > 0 && version > 3) file.put(8, 10, 10, ...(version === 5 ? [8, 0] : []));
  for (const { material = 0, vertices, texels = [] } of textured) {
    file.put(version === 3 ? 16 : 10, material, ...vertices).put(version === 4 ? 7 : 8, ...texels);
  }
  return file.align().put(16, ...bones.flat(2)).bytes;
}

export const track = (...keys: number[][]) => [keys.length, ...keys.flat()];

/** One action. Each bone is its kind and then its numbers. */
export function mtra(frames: number, bones: number[][], patterns: [frame: number, shown: number][] = []) {
  const file = begin("MT").put(16, 5, 1, bones.length, ...Array(10).fill(0), frames);
  for (const [kind, ...numbers] of bones) file.put(8, kind).put(16, ...numbers);
  file.put(16, patterns.length);
  for (const [frame, shown] of patterns) file.put(16, frame).put(32, shown);
  return file.bytes;
}

const [RINGS, SIDES] = [9, 12];

const BALL_POINTS = Array.from({ length: RINGS * SIDES }, (_, index) => {
  const [down, round] = [(Math.floor(index / SIDES) * Math.PI) / (RINGS - 1), ((index % SIDES) * 2 * Math.PI) / SIDES];
  return [Math.sin(down) * Math.cos(round), -Math.cos(down), Math.sin(down) * Math.sin(round)];
});
const scaled = (length: number) => BALL_POINTS.map((point) => point.map((part) => Math.round(part * length)));

/** A lit ball that reflects, 100 in radius. Its top half is textured, and its bottom half red. */
export const BALL = mbac({
  vertices: scaled(100),
  normals: scaled(4096),
  colors: [0xe03020],
  polygons: Array.from({ length: (RINGS - 1) * SIDES }, (_, at) => {
    const next = at - (at % SIDES) + ((at + 1) % SIDES);
    const texels = at < (SIDES * (RINGS - 1)) / 2 ? [0, 0, 2, 0, 0, 2, 2, 2] : undefined;
    return { vertices: [at, next, at + SIDES, next + SIDES], material: 0x60, texels };
  }),
});

/** Rolls a quarter turn in ten frames. */
export const ROLL = mtra(10, [[4, ...track([0, 0, 0, 4096]), ...track([0, 0], [10, 1024])]], [[5, 2]]);

export const CHECKS = bmp(
  [0x2040c0, 0xf0e060],
  [
    [0, 1],
    [1, 0],
  ],
);

/** A sphere map with one highlight, up and to the left. */
export const GLINT = bmp(
  [0, 0x404040, 0xc0c0c0],
  Array.from({ length: 64 }, (_, y) =>
    Array.from({ length: 64 }, (_, x) => [40, 160].filter((limit) => (x - 20) ** 2 + (y - 20) ** 2 < limit).length),
  ),
);
