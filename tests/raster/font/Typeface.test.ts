import { Font } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PROFILE_FIELDS, profileOf } from "../../support/devices.ts";
import { IdleMidlet, launch } from "../../support/phone.ts";
import { inked, picture, seeded } from "../pictures.ts";

const FACE_NAMES = PROFILE_FIELDS.fonts.properties.medium.properties.face.enum;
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

const usual = profileOf("nokia-6300");

/** A font in this style, on a phone of its own. */
function fontOf({ face, scale, height, bold, italic, underlined, monospace }) {
  const device = { ...usual, fonts: { ...usual.fonts, large: { face, scale, height } } };
  const handset = launch(IdleMidlet, { device });
  const style = (bold && Font.STYLE_BOLD) | (italic && Font.STYLE_ITALIC) | (underlined && Font.STYLE_UNDERLINED);
  const font = handset.evaluate(() =>
    Font.getFont(monospace ? Font.FACE_MONOSPACE : Font.FACE_SYSTEM, style, Font.SIZE_LARGE),
  );
  const measure = (text) => handset.evaluate(() => font.stringWidth(text));
  const shapeOf = (text, margin = 0, clip = [0, 0, 999, 999]) => {
    const draw = (g) => {
      g.setFont(font);
      g.clipRect(...clip);
      g.drawString(text, margin, margin, 0);
    };
    return picture(measure(text) + 2 * margin, height + 2 * margin, draw, handset);
  };
  return { measure, shapeOf, baseline: handset.evaluate(() => font.getBaselinePosition()) };
}

describe.each(FACE_NAMES)("the %s face", (face) => {
  const plain = { face, scale: 1, height: 18 };
  const { measure, shapeOf, baseline } = fontOf(plain);

  test("has Latin, Greek and Cyrillic, and a box for the rest", () => {
    const box = shapeOf("\ue000").join();
    expect(box).toContain("#");
    const lacking = LETTERS.filter((letter) => shapeOf(letter).join() === box || !inked(shapeOf(letter))[0]);
    expect(lacking).toEqual([]);
  });

  test("stands on its baseline", () => {
    expect(shapeOf("H").findLastIndex((row) => row.includes("#"))).toBe(baseline - 1);
  });

  test("looks different in each style", () => {
    const styles = [{}, { bold: true }, { italic: true }, { underlined: true }, { monospace: true }];
    expect(
      new Set(
        styles.map((style) =>
          fontOf({ ...plain, ...style })
            .shapeOf("Hill")
            .join(),
        ),
      ).size,
    ).toBe(styles.length);
  });

  test("scales pixel by pixel", () => {
    const doubled = shapeOf("Hg").flatMap((row) => Array(2).fill(row.replace(/./g, "$&$&")));
    const ink = (rows) => rows.filter((row) => row.includes("#"));
    expect(ink(fontOf({ face, scale: 2, height: 36 }).shapeOf("Hg"))).toEqual(ink(doubled));
  });

  test("gives control codes and a byte-order mark no room", () => {
    expect(measure("\ufeff\r\n\0")).toBe(0);
  });
});

test("all ink is inside the measured box, and a clip only hides some of it", () => {
  fc.assert(
    fc.property(anyStyle, anyText, fc.nat(9), (style, text, margin) => {
      const { shapeOf } = fontOf(style);
      const boxed = inked(shapeOf(text));
      const roomy = inked(shapeOf(text, 10));
      expect(roomy.map(([x, y]) => [x - 10, y - 10])).toEqual(boxed);
      expect(inked(shapeOf(text, 0, [margin, margin, 20, 9]))).toEqual(
        boxed.filter(([x, y]) => x >= margin && y >= margin && x < margin + 20 && y < margin + 9),
      );
    }),
    { ...seeded, numRuns: 150 },
  );
});

test("monospace gives every character the same advance, in any style", () => {
  fc.assert(
    fc.property(anyStyle, anyText, (style, text) => {
      const { measure } = fontOf({ ...style, monospace: true });
      expect(measure(text)).toBe(text.length * measure("i"));
    }),
    seeded,
  );
});
