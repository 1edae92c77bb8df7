import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FACE_NAMES } from "../../../emulator/raster/font/faceNames.ts";
import { Typeface } from "../../../emulator/raster/font/Typeface.ts";
import { inked, picture, seeded } from "../pictures.ts";

const between = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at));
const LETTERS = [
  ...between(0x21, 0x7e),
  ...between(0xae, 0x17f),
  ...between(0x391, 0x3a1),
  ...between(0x3a3, 0x3ce),
  ...between(0x400, 0x45f),
  ..."‘’“”–—…€№",
];
const anyText = fc.string({ unit: fc.constantFrom(...LETTERS, " ", "游"), maxLength: 5 });
const anyStyle = fc.record({
  face: fc.constantFrom(...FACE_NAMES),
  scale: fc.integer({ min: 1, max: 3 }),
  height: fc.integer({ min: 6, max: 40 }),
  bold: fc.boolean(),
  italic: fc.boolean(),
  underlined: fc.boolean(),
  monospace: fc.boolean(),
});

function shapeOf(style, text) {
  const typeface = Typeface.of(style);
  return picture(typeface.measure(text), style.height, (pen) => typeface.draw(pen, text, 0, 0));
}

describe.each(FACE_NAMES)("the %s face", (face) => {
  const plain = { face, scale: 1, height: 18 };

  test("has Latin, Greek and Cyrillic, and a box for the rest", () => {
    const box = shapeOf(plain, "\ue000").join();
    expect(box).toContain("#");
    const lacking = LETTERS.filter(
      (letter) => shapeOf(plain, letter).join() === box || !inked(shapeOf(plain, letter))[0],
    );
    expect(lacking).toEqual([]);
  });

  test("stands on its baseline", () => {
    expect(shapeOf(plain, "H").findLastIndex((row) => row.includes("#"))).toBe(Typeface.of(plain).baseline - 1);
  });

  test("looks different in each style", () => {
    const styles = [{}, { bold: true }, { italic: true }, { underlined: true }, { monospace: true }];
    expect(new Set(styles.map((style) => shapeOf({ ...plain, ...style }, "Hill").join())).size).toBe(styles.length);
  });

  test("scales pixel by pixel", () => {
    const doubled = shapeOf(plain, "Hg").flatMap((row) => Array(2).fill(row.replace(/./g, "$&$&")));
    const ink = (rows) => rows.filter((row) => row.includes("#"));
    expect(ink(shapeOf({ face, scale: 2, height: 36 }, "Hg"))).toEqual(ink(doubled));
  });

  test("gives control codes and a byte-order mark no room", () => {
    expect(Typeface.of(plain).measure("\ufeff\r\n\0")).toBe(0);
  });
});

test("all ink is inside the measured box, and a clip only hides some of it", () => {
  fc.assert(
    fc.property(anyStyle, anyText, fc.nat(9), (style, text, margin) => {
      const typeface = Typeface.of(style);
      const [width, height] = [typeface.measure(text), style.height];
      const boxed = inked(shapeOf(style, text));
      const roomy = inked(picture(width + 20, height + 20, (pen) => typeface.draw(pen, text, 10, 10)));
      expect(roomy.map(([x, y]) => [x - 10, y - 10])).toEqual(boxed);
      const clipped = picture(width, height, (pen) => {
        pen.narrowClip(margin, margin, 20, 9);
        typeface.draw(pen, text, 0, 0);
      });
      expect(inked(clipped)).toEqual(
        boxed.filter(([x, y]) => x >= margin && y >= margin && x < margin + 20 && y < margin + 9),
      );
    }),
    { ...seeded, numRuns: 150 },
  );
});

test("monospace gives every character the same advance, in any style", () => {
  fc.assert(
    fc.property(anyStyle, anyText, (style, text) => {
      const typeface = Typeface.of({ ...style, monospace: true });
      expect(typeface.measure(text)).toBe(text.length * typeface.measure("i"));
    }),
    seeded,
  );
});
