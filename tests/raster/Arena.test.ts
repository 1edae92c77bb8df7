import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Canvas, Graphics, Image } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blobOf } from "../../emulator/handset/state/blobs.ts";
import { Arena, theArena } from "../../emulator/raster/Arena.ts";
import { Surface } from "../../emulator/raster/Surface.ts";
import { onPhone, pixelAt, show } from "../support/phone.ts";
import { seeded } from "./pictures.ts";

const MEGABYTE = 2 ** 20;

/** Fills the shared arena, however large other tests have made it, so that all that was in it moves out. */
function crowdOut() {
  const canary = theArena().create(1, 1);
  while (canary.address !== 0) theArena().create(256, 256);
}

test("surfaces keep their pixels through any run of moves and growth", () => {
  const arena = new Arena();
  const step = fc.tuple(fc.constantFrom("create", "new", "admit", "release"), fc.nat(), fc.nat(), fc.nat(400_000));
  const property = (steps) => {
    const surfaces = [];
    const mark = (surface) => surface.pixels.fill(surfaces.push(surface));
    mark(new Surface(1, 1));
    for (const [action, one, other, size] of steps) {
      const pair = [one, other].map((index) => surfaces[index % surfaces.length]);
      if (action === "create") mark(arena.create(size + 1, 1));
      else if (action === "new") mark(new Surface(1, size + 1));
      else if (action === "release") arena.release(pair[0]);
      else {
        const spare = arena.admit(...pair, size);
        expect(spare + size).toBeLessThanOrEqual(arena.bytes.length);
        arena.bytes.fill(255, spare, spare + size);
        for (const { address, pixels } of pair) expect(arena.words[address >> 2]).toBe(pixels[0]);
      }
    }
    expect(surfaces.map(({ pixels }) => [pixels[0], pixels.at(-1)])).toEqual(surfaces.map((_, at) => [at + 1, at + 1]));
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 30, size: "max" }), property), { ...seeded, numRuns: 60 });
});

test("it grows for surfaces that are drawn again and again, and not for those that die", () => {
  const arena = new Arena();
  const first = arena.bytes.length;
  for (let count = 0; count < 200; count++) arena.create(240, 320);
  expect(arena.bytes.length).toBe(first);

  const living = Array.from({ length: 5 }, () => new Surface(512, 512));
  for (let frame = 0; frame < 50; frame++) for (const surface of living) arena.admit(surface);
  expect(living.every(({ address }) => address !== 0)).toBe(true);
  expect(arena.bytes.length).toBe(8 * MEGABYTE);
});

test("snapshots share their copy of an image that has moved", () => {
  const surface = new Surface(8, 8);
  const blob = blobOf(surface.pixels);
  theArena().admit(surface);
  crowdOut();
  expect(blobOf(surface.pixels)).toBe(blob);
});

test("an image that only a closure holds survives being moved out", () => {
  onPhone(() => {
    const [image, screen] = [Image.createImage(8, 8), Image.createImage(8, 8)];
    const g = image.getGraphics();
    g.setColor(0x123456);
    crowdOut();
    g.fillRect(1, 0, 1, 1);
    crowdOut();
    screen.getGraphics().drawImage(image, 0, 0, Graphics.TOP | Graphics.LEFT);
    crowdOut();
    const row = new Int32Array(3);
    screen.getRGB(row, 0, 3, 0, 0, 3, 1);
    expect([...row]).toEqual([-1, 0xff123456 | 0, -1]);
  });
});

test.each(["motorola-e398", "nokia-6300"])("the pixels of a picture of %s's LCD are the caller's to keep", (device) => {
  class Blue extends Canvas {
    paint(g) {
      g.setColor(0x0000ff);
      g.fillRect(0, 0, 999, 999);
    }
  }
  const { handset } = show(() => new Blue(), { device });
  handset.advance(100);
  const picture = { ...handset.lcd() };
  crowdOut();
  expect(Object.keys(picture)).toEqual(["width", "height", "pixels"]);
  expect(picture.pixels.buffer.byteLength).toBe(4 * picture.width * picture.height);
  expect(pixelAt(picture, 50, 100)).toBe(0x0000ff);
});

test("memory stays flat over an hour of an image a frame, and over hundreds of phones", { timeout: 180_000 }, () => {
  const script = fileURLToPath(new URL("churn.ts", import.meta.url));
  const output = execFileSync(process.execPath, ["--expose-gc", "--import", "tsx", script], { encoding: "utf8" });
  const { frames, atStart, afterAnHour, afterPhones } = JSON.parse(output);
  expect(frames).toBeGreaterThan(30_000);
  expect(afterAnHour - atStart).toBeLessThan(3 * MEGABYTE);
  expect(afterPhones - atStart).toBeLessThan(6 * MEGABYTE);
});
