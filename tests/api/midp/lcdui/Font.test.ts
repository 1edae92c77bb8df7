import { Handset } from "candybar";
import {
  ArrayIndexOutOfBoundsException,
  Font,
  IllegalArgumentException,
  Image,
  NullPointerException,
  StringIndexOutOfBoundsException,
} from "candybar/midp";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { drawn, letters, phoneTest } from "./images.ts";

const SIZES = [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE];
const fonts = {
  small: { face: "small", height: 11 },
  medium: { face: "large", height: 16 },
  large: { face: "medium", scale: 2, height: 24 },
};
const threeSizes = { device: { ...new Handset().profile, fonts } };

phoneTest("a font knows what was asked for", () => {
  const font = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD | Font.STYLE_UNDERLINED, Font.SIZE_SMALL);
  expect([font.getFace(), font.getStyle(), font.getSize()]).toEqual([32, 5, 8]);
  expect([font.isPlain(), font.isBold(), font.isItalic(), font.isUnderlined()]).toEqual([false, true, false, true]);
  expect(font.stringWidth("iii")).toBe(font.stringWidth("WWW"));
});

test("a phone has one object for each font, and shares none", () => {
  const first = onPhone(() => {
    const g = Image.createImage(1, 1).getGraphics();
    g.setFont(Font.getFont(0, Font.STYLE_BOLD, 0));
    g.setFont(null);
    expect(
      new Set([g.getFont(), Font.getFont(0, 0, 0), Font.getFont(Font.FONT_INPUT_TEXT), Font.getDefaultFont()]).size,
    ).toBe(1);
    return g.getFont();
  });
  expect(onPhone(Font.getDefaultFont)).not.toBe(first);
});

phoneTest(
  "sizes come from the profile",
  () => {
    const [small, medium, large] = SIZES.map((size) => Font.getFont(0, 0, size));
    expect([small, medium, large].map((font) => font.getHeight())).toEqual([11, 16, 24]);
    expect(small.stringWidth("Score")).toBeLessThan(medium.stringWidth("Score"));
    expect(medium.stringWidth("Score")).toBeLessThan(large.stringWidth("Score"));
  },
  threeSizes,
);

phoneTest("the four ways to measure agree", () => {
  const font = Font.getDefaultFont();
  const width = font.charWidth("Ж") + font.charWidth(0x69);
  expect([font.stringWidth("Жi"), font.substringWidth("-Жi", 1, 2), font.charsWidth([..."Жi-"], 0, 2)]).toEqual([
    width,
    width,
    width,
  ]);
});

phoneTest(
  "a box of stringWidth by getHeight holds the text, in each size and style",
  () => {
    const text = "jÉЩγf";
    for (const font of SIZES.flatMap((size) => [0, 1, 2, 3, 4, 5, 6, 7].map((style) => Font.getFont(0, style, size)))) {
      const [width, height] = [font.stringWidth(text), font.getHeight()];
      const image = drawn(width + 8, height + 8, (g) => {
        g.setFont(font);
        g.drawString(text, 4, 4, 0);
      });
      expect(letters(image)).toContain("#");
      const g = image.getGraphics();
      g.setColor(0xffffff);
      g.fillRect(4, 4, width, height);
      expect(letters(image)).not.toContain("#");
    }
  },
  threeSizes,
);

test.each([
  ["an unknown specifier", IllegalArgumentException, () => Font.getFont(2)],
  ["two faces", IllegalArgumentException, () => Font.getFont(96, 0, 0)],
  ["a size given as the style", IllegalArgumentException, () => Font.getFont(0, 8, 0)],
  ["two sizes", IllegalArgumentException, () => Font.getFont(0, 0, 24)],
  ["a null string", NullPointerException, () => Font.getDefaultFont().stringWidth(null)],
  ["a range outside a string", StringIndexOutOfBoundsException, () => Font.getDefaultFont().substringWidth("a", -1, 1)],
  ["a range outside an array", ArrayIndexOutOfBoundsException, () => Font.getDefaultFont().charsWidth([65], 1, 1)],
])("%s is refused", (_, error, call) => {
  expect(() => onPhone(call)).toThrow(error);
});
