import { Image, LayerManager, Sprite, TiledLayer } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { argbOf, drawn } from "../lcdui/images.ts";

// The model knows layers only as maps from "x,y" to a colour, and transforms only as a mirror and quarter turns.

const int = (min, max) => fc.integer({ min, max });
const point = (min, max) => fc.tuple(int(min, max), int(min, max));
const check = (property) => onPhone(() => fc.assert(property, { seed: 4, numRuns: 600 }));
const TURNS = ["NONE", "ROT90", "ROT180", "ROT270", "MIRROR", "MIRROR_ROT90", "MIRROR_ROT180", "MIRROR_ROT270"];

const points = (x, y, width, height) =>
  Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]);

/** Two by two pieces, with a colour of its own for each opaque pixel. */
const sheets = fc.record({
  size: point(1, 4),
  mask: fc.array(fc.constantFrom(true, true, false), { minLength: 64, maxLength: 64 }),
});
const colorAt = ({ mask }, x, y) => (mask[y * 8 + x] ? 0xff000000 + y * 8 + x : 0);
const pieceAt = (sheet, piece, x, y) =>
  colorAt(sheet, (piece % 2) * sheet.size[0] + x, (piece >> 1) * sheet.size[1] + y);

function imageOf(sheet) {
  const [width, height] = sheet.size.map((side) => 2 * side);
  const colors = points(0, 0, width, height).map(([x, y]) => colorAt(sheet, x, y));
  return Image.createRGBImage(colors, width, height, true);
}

const sprites = fc.record({
  sheet: sheets,
  frame: int(0, 3),
  turn: int(0, 7),
  reference: point(-1, 2),
  at: point(3, 5),
  box: fc.option(fc.tuple(int(-2, 2), int(-2, 2), int(0, 6), int(0, 6))),
});

function buildSprite({ sheet, frame, turn, reference, at, box }) {
  const sprite = new Sprite(imageOf(sheet), ...sheet.size);
  sprite.setFrame(frame);
  sprite.defineReferencePixel(...reference);
  sprite.setRefPixelPosition(...at);
  sprite.setTransform(7 - turn);
  if (box) sprite.defineCollisionRectangle(...box);
  sprite.setTransform(Sprite[`TRANS_${TURNS[turn]}`]);
  const place = ([x, y]) => {
    let [dx, dy] = [(x - reference[0]) * (turn < 4 ? 1 : -1), y - reference[1]];
    for (let quarter = 0; quarter < turn % 4; quarter++) [dx, dy] = [-dy, dx];
    return `${at[0] + dx},${at[1] + dy}`;
  };
  const whole = points(0, 0, ...sheet.size);
  const colors = new Map(whole.map((where) => [place(where), pieceAt(sheet, frame, ...where)]));
  return { layer: sprite, colors, solid: new Set((box ? points(...box) : whole).map(place)) };
}

const maps = fc.record({
  sheet: sheets,
  at: point(-4, 5),
  cells: fc.array(int(-2, 4), { minLength: 6, maxLength: 6 }),
});

function buildMap({ sheet, at, cells }) {
  const [width, height] = sheet.size;
  const layer = new TiledLayer(3, 2, imageOf(sheet), width, height);
  layer.setPosition(...at);
  layer.setAnimatedTile(layer.createAnimatedTile(1), 3);
  layer.createAnimatedTile(0);
  const colors = new Map();
  for (const [index, [column, row]] of points(0, 0, 3, 2).entries()) {
    layer.setCell(column, row, cells[index]);
    const tile = { "-1": 3, "-2": 0 }[cells[index]] ?? cells[index];
    for (const [x, y] of tile ? points(0, 0, width, height) : []) {
      colors.set(`${at[0] + column * width + x},${at[1] + row * height + y}`, pieceAt(sheet, tile - 1, x, y));
    }
  }
  return { layer, colors, solid: new Set(colors.keys()) };
}

const meet = (a, b, pixelLevel) =>
  [...a.solid].some((key) => b.solid.has(key) && (!pixelLevel || (a.colors.get(key) && b.colors.get(key))));

test("a Sprite turns about its reference pixel", () => {
  check(
    fc.property(sprites, (plan) => {
      const { layer, colors } = buildSprite(plan);
      expect([layer.getRefPixelX(), layer.getRefPixelY()]).toEqual(plan.at);
      const covered = points(layer.getX(), layer.getY(), layer.getWidth(), layer.getHeight());
      expect(covered.map(String).sort()).toEqual([...colors.keys()].sort());
    }),
  );
});

test("a LayerManager shows its window on the layers, nearest on top, within the clip", () => {
  check(
    fc.property(sprites, maps, point(-2, 4), point(0, 9), point(-1, 3), (plan, map, view, size, at) => {
      const scene = [buildSprite(plan), buildMap(map)];
      const layers = new LayerManager();
      for (const { layer } of scene) layers.append(layer);
      layers.setViewWindow(...view, ...size);
      const picture = drawn(9, 9, (g) => {
        g.setClip(1, 1, 7, 7);
        g.translate(1, -1);
        layers.paint(g, ...at);
        const after = [g.getTranslateX(), g.getTranslateY(), g.getClipX(), g.getClipY()];
        expect([...after, g.getClipWidth(), g.getClipHeight()]).toEqual([1, -1, 0, 2, 7, 7]);
      });
      const expected = points(0, 0, 9, 9).map(([x, y]) => {
        const [dx, dy] = [x - 1 - at[0], y + 1 - at[1]];
        const isSeen = x % 8 > 0 && y % 8 > 0 && dx >= 0 && dy >= 0 && dx < size[0] && dy < size[1];
        const color = scene.map(({ colors }) => colors.get(`${view[0] + dx},${view[1] + dy}`)).find(Boolean);
        return (isSeen && color) || 0xffffffff;
      });
      expect(argbOf(picture)).toEqual(expected);
    }),
  );
});

test.each([
  ["Sprite", sprites, buildSprite],
  ["TiledLayer", maps, buildMap],
])("a Sprite collides with a %s where the model does", (_, plans, build) => {
  const outcomes = new Set();
  check(
    fc.property(sprites, plans, fc.boolean(), (plan, otherPlan, pixelLevel) => {
      const [a, b] = [buildSprite(plan), build(otherPlan)];
      outcomes.add(`${pixelLevel} ${meet(a, b, pixelLevel)}`);
      expect(a.layer.collidesWith(b.layer, pixelLevel)).toBe(meet(a, b, pixelLevel));
    }),
  );
  expect(outcomes.size).toBe(4);
});

test("a Sprite collides with an Image where the model does", () => {
  check(
    fc.property(sprites, sheets, point(-2, 6), fc.boolean(), (plan, sheet, at, pixelLevel) => {
      const sprite = buildSprite(plan);
      const whole = points(0, 0, 2 * sheet.size[0], 2 * sheet.size[1]);
      const colors = new Map(whole.map(([x, y]) => [`${at[0] + x},${at[1] + y}`, colorAt(sheet, x, y)]));
      const expected = meet(sprite, { colors, solid: new Set(colors.keys()) }, pixelLevel);
      expect(sprite.layer.collidesWith(imageOf(sheet), ...at, pixelLevel)).toBe(expected);
    }),
  );
});

test("one opaque pixel is found anywhere along a wide Sprite or TiledLayer", () => {
  const WIDTH = 70;
  const dot = (x) => Image.createRGBImage(new Int32Array(WIDTH).fill(-1, x, x + 1), WIDTH, 1, true);
  check(
    fc.property(int(0, WIDTH - 1), int(-1, 1), fc.constantFrom(5, 35, 70), (x, miss, tileWidth) => {
      const other = dot(Math.max(0, Math.min(x + miss, WIDTH - 1)));
      const map = new TiledLayer(WIDTH / tileWidth, 1, other, tileWidth, 1);
      for (let column = 0; column < map.getColumns(); column++) map.setCell(column, 0, column + 1);
      const mirrored = new Sprite(dot(WIDTH - 1 - x));
      mirrored.setTransform(Sprite.TRANS_MIRROR);
      mirrored.setPosition(0, 0);
      const isHit = miss === 0 || x + miss < 0 || x + miss === WIDTH;
      for (const sprite of [new Sprite(dot(x)), mirrored])
        for (const layer of [new Sprite(other), map]) expect(sprite.collidesWith(layer, true)).toBe(isHit);
    }),
  );
});
