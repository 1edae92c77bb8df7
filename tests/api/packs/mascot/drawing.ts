import { test } from "vitest";
import { Image } from "../../../../emulator/api/midp/lcdui/Image.ts";
import { Effect3D } from "../../../../emulator/api/packs/mascot/Effect3D.ts";
import { CODES as C } from "../../../../emulator/api/packs/mascot/engine/codes.ts";
import { FigureLayout } from "../../../../emulator/api/packs/mascot/FigureLayout.ts";
import { Graphics3D } from "../../../../emulator/api/packs/mascot/Graphics3D.ts";
import { Light } from "../../../../emulator/api/packs/mascot/Light.ts";
import { Vector3D } from "../../../../emulator/api/packs/mascot/Vector3D.ts";
import { onPhone, pixelAt } from "../../../support/phone.ts";

export const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const MARKS = { [RED]: "R", [GREEN]: "G", [BLUE]: "B", [WHITE]: "." };
export const FRAME = 65_536;
export const SEEDED = { seed: 3, numRuns: 300 };

export const vector = (x, y, z) => new Vector3D(x, y, z);
export const inPixels = () => new FigureLayout(null, 4096, 4096, 0, 0);
export const phoneTest = (name, body) => test(name, () => onPhone(body));

/** Binds a white image, and gives it back flushed. */
export function drawn(width, height, draw, prepare = (_g) => {}) {
  const image = Image.createImage(width, height);
  const [g, g3] = [image.getGraphics(), new Graphics3D()];
  prepare(g);
  g3.bind(g);
  draw(g3, g);
  g3.flush();
  return image.surface;
}

export const rowsOf = (surface) =>
  Array.from({ length: surface.height }, (_, y) =>
    Array.from({ length: surface.width }, (_, x) => MARKS[pixelAt(surface, x, y)] ?? "?").join(""),
  );

export const run = (g3, words, { textures = null, effect = new Effect3D(), layout = inPixels() } = {}) =>
  g3.drawCommandList(textures, 0, 0, layout, effect, Int32Array.of(C.COMMAND_LIST_VERSION_1_0, ...words));
export const listed = (width, height, words, options = {}) => drawn(width, height, (g3) => run(g3, words, options));

export const QUAD = C.PRIMITVE_QUADS | (1 << 16);
export const cornersOf = (left, right, z = 0, top = 0, bottom = 1) => [
  left,
  top,
  z,
  right,
  top,
  z,
  right,
  bottom,
  z,
  left,
  bottom,
  z,
];
export const bar = (color, corners, flags = 0) => [QUAD | C.PDATA_COLOR_PER_COMMAND | flags, ...corners, color];
export const strip = (width, flags = 0) => [
  QUAD | C.PDATA_TEXURE_COORD | flags,
  ...cornersOf(0, width),
  0,
  0,
  width,
  0,
  width,
  1,
  0,
  1,
];
export const litDot = (color, normal, flags = 0) =>
  bar(color, [...cornersOf(0, 1), ...normal], C.PDATA_NORMAL_PER_FACE | C.PATTR_LIGHTING | flags);
export const lighting = (direct, ambient, sphereMap = null) =>
  new Effect3D(new Light(vector(0, 0, 9), direct, ambient), 0, true, sphereMap);
