import {
  ArrayIndexOutOfBoundsException,
  Canvas,
  Font,
  Graphics,
  IllegalArgumentException,
  IllegalStateException,
  Image,
  NullPointerException,
  StringIndexOutOfBoundsException,
} from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { onPhone, show } from "../../../support/phone.ts";
import { argbOf, drawn, lettered, letters, phoneTest, TRANSFORMED, withScreen } from "./images.ts";

const { LEFT, HCENTER, RIGHT, TOP, VCENTER, BASELINE, BOTTOM } = Graphics;
const sketch = (width, height, draw) => letters(drawn(width, height, draw));
const blank = () => Image.createImage(20, 20).getGraphics();
const clipOf = (g) => [g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()];

describe("state", () => {
  phoneTest("colour is set whole, by component or as a grey", () => {
    const g = blank();
    g.setColor(0x7f123456);
    expect([g.getColor(), g.getRedComponent(), g.getGreenComponent(), g.getBlueComponent()]).toEqual([
      0x123456, 0x12, 0x34, 0x56,
    ]);
    g.setColor(1, 2, 3);
    expect(g.getColor()).toBe(0x010203);
    g.setGrayScale(77);
    expect([g.getColor(), g.getGrayScale()]).toEqual([0x4d4d4d, 77]);
    expect(g.getDisplayColor(0xff123456)).toBe(0x103452);
  });

  phoneTest("setClip replaces, clipRect intersects, and both follow the origin", () => {
    const g = blank();
    g.setClip(6, 8, 4, 4);
    g.translate(5, 7);
    expect(clipOf(g)).toEqual([1, 1, 4, 4]);
    g.clipRect(3, 0, 10, 3);
    expect(clipOf(g)).toEqual([3, 1, 2, 2]);
    g.setClip(-100, 0, 2 ** 31 - 1, 9);
    expect(clipOf(g)).toEqual([-5, 0, 20, 9]);
  });

  phoneTest("a clip of negative size is empty", () => {
    const draw = (g) => {
      g.setClip(2, 0, -2, 1);
      g.fillRect(0, 0, 3, 1);
    };
    expect(sketch(3, 1, draw)).toBe("...");
  });

  test("each paint gets the same Graphics, as good as new, and cannot copyArea", () => {
    const seen = [];
    class Meddler extends Canvas {
      paint(g) {
        seen.push({
          g,
          state: [g.getColor(), g.getFont().isBold(), g.getStrokeStyle(), g.getTranslateX(), ...clipOf(g)],
        });
        g.setColor(0xff0000);
        g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE));
        g.setStrokeStyle(Graphics.DOTTED);
        g.translate(3, 4);
        g.setClip(0, 0, 1, 1);
      }
    }
    const { handset, screen } = show(() => new Meddler());
    handset.advance(100);
    handset.evaluate(() => screen.repaint());
    handset.advance(100);
    expect(seen[1].g).toBe(seen[0].g);
    expect(seen[1].state).toEqual([0, false, Graphics.SOLID, 0, 0, 0, 176, 182]);
    expect(() => seen[0].g.copyArea(0, 0, 1, 1, 0, 0, 0)).toThrow(IllegalStateException);
  });

  test("a fraction is cut off and reported", () => {
    onPhone((handset) => {
      const events = [];
      handset.trace.listen((event) => events.push(event));
      expect(sketch(3, 1, (g) => g.fillRect(1.9, 0, 1, 1))).toBe(".#.");
      expect(events).toMatchObject([{ type: "fraction", member: "Graphics.fillRect" }, { code: "floating-point" }]);
    });
  });
});

describe("shapes", () => {
  phoneTest("an outline covers one pixel more than a fill", () => {
    expect(sketch(2, 1, (g) => g.drawLine(0, 0, 0, 0))).toBe("#.");
    expect(sketch(4, 4, (g) => g.fillRect(0, 0, 3, 3))).toBe("###. ###. ###. ....");
    expect(sketch(4, 4, (g) => g.drawRect(0, 0, 3, 3))).toBe("#### #..# #..# ####");
    for (const shape of ["Rect", "RoundRect", "Arc"]) {
      expect(sketch(3, 1, (g) => g[`draw${shape}`](1, 0, 0, 0, 5, 360))).toBe(".#.");
      expect(sketch(3, 1, (g) => g[`draw${shape}`](1, 0, -1, 0, 5, 360))).toBe("...");
      expect(sketch(3, 1, (g) => g[`draw${shape}`](1, 0, 1, -1, 5, 360))).toBe("...");
      expect(sketch(3, 1, (g) => g[`fill${shape}`](1, 0, 0, 1, 5, 360))).toBe("...");
    }
  });

  phoneTest("every shape follows the origin", () => {
    for (const shape of [
      "drawLine",
      "drawRect",
      "fillRect",
      "drawRoundRect",
      "fillRoundRect",
      "drawArc",
      "fillArc",
      "fillTriangle",
    ]) {
      const draw = (g) => g[shape](0, 0, 6, 5, 4, 200);
      const moved = drawn(12, 12, (g) => {
        g.translate(3, 2);
        draw(g);
      });
      expect(letters(moved)).toContain("#");
      expect(letters(Image.createImage(moved, 3, 2, 9, 10, 0))).toBe(sketch(9, 10, draw));
    }
  });
});

describe("text", () => {
  phoneTest("every anchor and every method places text alike", () => {
    const font = Font.getDefaultFont();
    const [width, height] = [font.stringWidth("Hi"), font.getHeight()];
    const text = (draw) => sketch(width, height, draw);
    const expected = text((g) => g.drawString("Hi", 0, 0, 0));
    expect(expected).toContain("#");
    for (const [across, x] of [
      [LEFT, 0],
      [HCENTER, width >> 1],
      [RIGHT, width],
    ]) {
      for (const [down, y] of [
        [TOP, 0],
        [BASELINE, font.getBaselinePosition()],
        [BOTTOM, height],
      ]) {
        expect(text((g) => g.drawString("Hi", x, y, across | down))).toBe(expected);
        expect(text((g) => g.drawSubstring("-Hi-", 1, 2, x, y, across | down))).toBe(expected);
        expect(text((g) => g.drawChars(Uint16Array.of(0, 72, 105), 1, 2, x, y, across | down))).toBe(expected);
      }
    }
    const oneByOne = (g) => {
      g.drawChar("H", 0, 0, 0);
      g.drawChar(105, font.charWidth("H"), 0, 0);
    };
    expect(text(oneByOne)).toBe(expected);
  });
});

describe("images", () => {
  for (const [name, transform, result] of TRANSFORMED) {
    phoneTest(`${name}, with the anchor on the turned box`, () => {
      const sheet = lettered("xxxx", "xabx", "xcdx", "xefx");
      const rows = result.split(" ");
      const [width, height] = [rows[0].length, rows.length];
      const region = (x, y, anchor) => (g) => g.drawRegion(sheet, 1, 1, 2, 3, transform, x, y, anchor);
      expect(sketch(width, height, region(0, 0, 0))).toBe(result);
      expect(sketch(width, height, region(width, height, RIGHT | BOTTOM))).toBe(result);
      expect(sketch(width, height, region(1, 1, HCENTER | VCENTER))).toBe(result);
      expect(sketch(1, 1, region(-1, -1, 0))).toBe(rows[1][1]);
    });
  }

  phoneTest("wide images land whole, at any offset", () => {
    const rows = ["abcdefg".repeat(10), "hijklmn".repeat(10)];
    expect(sketch(70, 2, (g) => g.drawImage(lettered(...rows), 0, -1, 0))).toBe(`${rows[1]} ${".".repeat(70)}`);
    expect(sketch(70, 2, (g) => g.drawImage(lettered(...rows), 1, 0, 0))).toBe(
      rows.map((row) => `.${row.slice(0, -1)}`).join(" "),
    );
  });

  for (const [alphaLevels, half] of [
    [2, 0xffffffff],
    [4, 0xff555555],
    [256, 0xff7f7f7f],
  ]) {
    phoneTest(
      `with ${alphaLevels} alpha levels, images and drawRGB blend alike`,
      () => {
        const pixels = [0xff000000, 0x80000000, 0];
        const expected = [0xff000000, half, 0xffffffff];
        expect(argbOf(drawn(3, 1, (g) => g.drawImage(Image.createRGBImage(pixels, 3, 1, true), 0, 0, 0)))).toEqual(
          expected,
        );
        expect(argbOf(drawn(3, 1, (g) => g.drawRGB(pixels, 0, 3, 0, 0, 3, 1, true)))).toEqual(expected);
        expect(argbOf(drawn(3, 1, (g) => g.drawRGB(pixels, 0, 3, 0, 0, 3, 1, false)))).toEqual(
          Array(3).fill(0xff000000),
        );
      },
      withScreen({ alphaLevels }),
    );
  }

  phoneTest("drawRGB obeys offset, a negative scan length, origin and clip", () => {
    const codes = [..."-abc-def-"].map((letter) => letter.charCodeAt(0));
    for (const pixels of [codes, Int32Array.from(codes)]) {
      const draw = (g) => {
        g.translate(1, 0);
        g.setClip(1, 0, 9, 9);
        g.drawRGB(pixels, 5, -4, 0, 0, 3, 2, false);
      };
      expect(sketch(5, 2, draw)).toBe("..ef. ..bc.");
    }
  });

  phoneTest("copyArea acts as if the source were saved first", () => {
    const start = lettered("abcde", "fghij", "klmno", "pqrst");
    const place = fc.integer({ min: -3, max: 5 });
    fc.assert(
      fc.property(place, place, (x, y) => {
        const after = (copy) =>
          sketch(5, 4, (g) => {
            g.drawImage(start, 0, 0, 0);
            g.translate(1, 0);
            g.setClip(0, 0, 4, 3);
            copy(g);
          });
        expect(after((g) => g.copyArea(0, 1, 3, 3, x, y, RIGHT | VCENTER))).toBe(
          after((g) => g.drawRegion(start, 1, 1, 3, 3, 0, x, y, RIGHT | VCENTER)),
        );
      }),
      { seed: 398 },
    );
  });
});

test.each(
  [
    [IllegalArgumentException, (g) => g.setColor(0, 256, 0)],
    [IllegalArgumentException, (g) => g.setGrayScale(-1)],
    [IllegalArgumentException, (g) => g.setStrokeStyle(2)],
    [IllegalArgumentException, (g) => g.drawString("a", 0, 0, LEFT | VCENTER)],
    [IllegalArgumentException, (g) => g.drawString("a", 0, 0, LEFT | RIGHT | TOP)],
    [IllegalArgumentException, (g) => g.drawChar("a", 0, 0, TOP)],
    [IllegalArgumentException, (g) => g.drawImage(lettered("a"), 0, 0, LEFT | BASELINE)],
    [IllegalArgumentException, (g) => g.drawRegion(lettered("a"), 0, 0, 1, 1, 8, 0, 0, 0)],
    [IllegalArgumentException, (g) => g.drawRegion(lettered("a"), 1, 0, 2 ** 31 - 1, 1, 0, 0, 0, 0)],
    [IllegalArgumentException, (g, image) => g.drawRegion(image, 0, 0, 1, 1, 0, 0, 0, 0)],
    [IllegalArgumentException, (g) => g.copyArea(1, 0, 4, 1, 0, 0, 0)],
    [NullPointerException, (g) => g.drawString(null, 0, 0, 0)],
    [NullPointerException, (g) => g.drawSubstring(null, 0, 0, 0, 0, 0)],
    [NullPointerException, (g) => g.drawChars(null, 0, 0, 0, 0, 0)],
    [NullPointerException, (g) => g.drawImage(null, 0, 0, 0)],
    [NullPointerException, (g) => g.drawRegion(null, 0, 0, 1, 1, 0, 0, 0, 0)],
    [NullPointerException, (g) => g.drawRGB(null, 0, 0, 0, 0, 0, 0, true)],
    [StringIndexOutOfBoundsException, (g) => g.drawSubstring("ab", 1, 2, 0, 0, 0)],
    [ArrayIndexOutOfBoundsException, (g) => g.drawChars(["a"], 0, -1, 0, 0, 0)],
    [ArrayIndexOutOfBoundsException, (g) => g.drawRGB([0, 0], 0, -1, 0, 0, 1, 2, true)],
    [ArrayIndexOutOfBoundsException, (g) => g.drawRGB([0, 0], 1, 2, 0, 0, 2, 1, true)],
  ].map(([error, call]) => [String(call), error, call]),
)("%s throws", (_, error, call) => {
  expect(() => onPhone(() => drawn(4, 4, call))).toThrow(error);
});
