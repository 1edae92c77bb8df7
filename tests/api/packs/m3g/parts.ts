import * as m3g from "candybar/m3g";
import { Image } from "candybar/midp";
import { expect, test } from "vitest";
import { onPhone, pixelAt } from "../../../support/phone.ts";

export const DEVICE = "nokia-n95";

/** A test that runs on a phone with M3G. */
export const check = (name, action, options = {}) =>
  test(name, () => void onPhone(action, { device: DEVICE, ...options }));

export const near = (numbers) => numbers.map((number) => expect.closeTo(number, 3));

/** What a getter writes into an array of that length. */
export function read(length, get) {
  const room = new Array(length).fill(0);
  get(room);
  return room;
}

/** The simple name of what an action throws. */
export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error.name.split(".").at(-1);
  }
  return "nothing";
}

/** Calls setters: `{ Color: 1 }` is `setColor(1)`. */
export function made(object, settings) {
  for (const [name, value] of Object.entries(settings))
    object[`set${name}`](...(Array.isArray(value) ? value : [value]));
  return object;
}

export function groupOf(...nodes) {
  const group = new m3g.Group();
  for (const node of nodes) group.addChild(node);
  return group;
}

export function arrayOf(components, values) {
  const array = new m3g.VertexArray(values.length / components, components, 1);
  array.set(0, values.length / components, values);
  return array;
}

/** From -size to size, facing +z, with a texture upright on it. */
export const square = (color = -1, size = 1) =>
  made(new m3g.VertexBuffer(), {
    Positions: [
      arrayOf(
        3,
        [-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0].map((value) => value * size),
      ),
      1,
      null,
    ],
    Normals: arrayOf(3, [0, 0, 127, 0, 0, 127, 0, 0, 127, 0, 0, 127]),
    TexCoords: [0, arrayOf(2, [0, 1, 1, 1, 0, 0, 1, 0]), 1, null],
    DefaultColor: color,
  });

export const strip = () => new m3g.TriangleStripArray(0, [4]);

export const look = (settings = {}) => made(new m3g.Appearance(), settings);

export const tile = (color = -1, settings = {}) => new m3g.Mesh(square(color), strip(), look(settings));

export const imageOf = (width, colors) =>
  new m3g.Image2D(
    m3g.Image2D.RGB,
    width,
    colors.length / width,
    colors.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]),
  );

/** Draws on a white image of 8×8, through a camera that sees from -1 to 1. Returns a reader of its pixels. */
export function drawn(draw, prepare = (_g) => {}) {
  const image = Image.createImage(8, 8);
  const g = image.getGraphics();
  const g3d = m3g.Graphics3D.getInstance();
  prepare(g);
  g3d.bindTarget(g);
  try {
    g3d.setCamera(made(new m3g.Camera(), { Parallel: [2, 1, -10, 10] }), null);
    g3d.resetLights();
    g3d.clear(made(new m3g.Background(), { ColorClearEnable: false }));
    draw(g3d);
  } finally {
    g3d.releaseTarget();
  }
  return (x = 4, y = 4) => pixelAt(image.surface, x, y);
}

export const rowOf = (pixel, y = 4) => [0, 1, 2, 3, 4, 5, 6, 7].map((x) => pixel(x, y));
