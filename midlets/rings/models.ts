import { Appearance, Background, CompositingMode, Group, Image2D, type Mesh, Sprite3D } from "candybar/m3g";
import { Random } from "candybar/midp";
import { clamp } from "../common/clamp.ts";
import { channelsOf, HAZE, meshOf, type Point, sheet } from "./facets.ts";

const CELL = 5;
const COLUMNS = 18;
const ROWS = 12;
export const VALLEY_LENGTH = CELL * ROWS;

/** Water, sand, grass, forest, rock and snow, each up to a height. */
const BANDS = [
  [0.01, 0x2888c8],
  [0.9, 0xe0c888],
  [4, 0x58b058],
  [8, 0x2f8058],
  [13, 0x887080],
  [Infinity, 0xfff4f0],
];

/** Three copies of a stretch whose ends match. */
export function valley(): Group {
  const random = new Random(184);
  const bumps = Array.from({ length: (COLUMNS + 1) * ROWS }, () => random.nextFloat());
  const pointAt = (column: number, row: number): Point => {
    const x = CELL * (column - COLUMNS / 2);
    const bump = bumps[(row % ROWS) * (COLUMNS + 1) + column];
    const fromRiver = Math.abs(x - 3 * Math.sin((2 * Math.PI * row) / ROWS));
    return [x, Math.max(0, Math.min(fromRiver - 5, 28) * (0.25 + 0.45 * bump)), -CELL * row];
  };
  const stretch = meshOf(
    sheet(COLUMNS, ROWS, pointAt).map((corners) => {
      const height = (corners[0][1] + corners[1][1] + corners[2][1]) / 3;
      const color = BANDS.find(([top]) => height < top)?.[1] ?? 0;
      return { corners, color: height === 0 ? color + 0x040808 * random.nextInt(3) : color };
    }),
  );
  const land = new Group();
  for (let place = 0; place < 3; place++) {
    const copy = stretch.duplicate() as Mesh;
    copy.setTranslation(0, 0, 6 - place * VALLEY_LENGTH);
    land.addChild(copy);
  }
  return land;
}

export function ring(radius: number): Mesh {
  const pointAt = (around: number, through: number): Point => {
    const [major, minor] = [(Math.PI * around) / 8, (Math.PI * through) / 2];
    const reach = radius + 0.25 * Math.cos(minor);
    return [reach * Math.cos(major), reach * Math.sin(major), 0.25 * Math.sin(minor)];
  };
  return meshOf(
    sheet(16, 4, pointAt).map((corners) => ({ corners, color: 0xffc830 })),
    0x704000,
  );
}

export function paperPlane(): Mesh {
  const nose: Point = [0, 0, -1.6];
  const facets = [-1, 1].flatMap((side) => {
    const fold: Point = [0.2 * side, 0, 0.9];
    return [
      { corners: [nose, fold, [1.2 * side, 0.2, 1] as const], color: 0xffffff },
      { corners: [nose, fold, [0, -0.5, 0.9] as const], color: 0xe04858 },
    ];
  });
  return meshOf(facets, 0x483830);
}

/** One column of pixels, which is stretched over the view. */
export function sky(): Background {
  const stops = [0x302868, 0x7c4890, 0xe87890, HAZE, HAZE, HAZE, HAZE, HAZE].map(channelsOf);
  const steps = 16;
  const pixels = stops
    .slice(1)
    .flatMap((lower, index) =>
      Array.from({ length: steps }, (_, step) =>
        stops[index].map((upper, channel) => Math.round(upper + ((lower[channel] - upper) * step) / steps)),
      ).flat(),
    );
  const background = new Background();
  background.setImage(new Image2D(Image2D.RGB, 1, pixels.length / 3, pixels));
  return background;
}

export function sun(): Sprite3D {
  const size = 64;
  const pixels = Array.from({ length: size * size }, (_, at) => {
    const [x, y] = [at % size, Math.floor(at / size)].map((place) => (2 * place + 1) / size - 1);
    const inward = Math.max(0, 1 - Math.sqrt(x * x + y * y));
    return [255, 244, 200, Math.round(255 * clamp(Math.max(inward * inward * 1.6, 16 * (inward - 0.55)), 0, 1))];
  });
  const blending = new CompositingMode();
  blending.setBlending(CompositingMode.ALPHA);
  const appearance = new Appearance();
  appearance.setCompositingMode(blending);
  const sprite = new Sprite3D(true, new Image2D(Image2D.RGBA, size, size, pixels.flat()), appearance);
  sprite.setTranslation(8, 25, -118);
  sprite.setScale(44, 44, 1);
  return sprite;
}
