import { TextDecoder } from "@exodus/bytes/encoding.js";
import { Handset, loadSuite } from "candybar";
import { Font, Graphics, Image } from "candybar/midp";
import { expect, test } from "vitest";
import { argbOf, drawn } from "../api/midp/lcdui/images.ts";
import { midletSource } from "../support/cli.ts";
import { DEVICES } from "../support/devices.ts";
import { IdleMidlet, launch, onPhone } from "../support/phone.ts";
import { suiteFrom } from "../support/suites.ts";

const FORCED = { attributes: { "Candybar-CJK": "true" } };
const widthOn = (handset) => handset.evaluate(() => Font.getDefaultFont().stringWidth("中あ한"));
const hasGlyphs = (parts) => widthOn(launch(IdleMidlet, parts)) === 36;
function suiteHasGlyphs(suite) {
  const handset = new Handset();
  handset.launch(suite);
  return widthOn(handset) === 36;
}

const resource = (...pieces) => ({ resources: { "/text": Buffer.concat(pieces.map((piece) => Buffer.from(piece))) } });

test.each([
  ["the attribute", FORCED, true],
  ["its name", { attributes: { "MIDlet-Name": "俄罗斯方块" } }, true],
  ["UTF-8 text", resource("start=始"), true],
  ["escaped text", resource("start=\\u59CB"), true],
  ["UTF-16 text", resource(Buffer.from("\ufeff시작", "utf16le")), true],
  ["words in binary data", resource([0xff, 0, 9], "はじめ"), true],
  ["a stray character in binary data", resource([0xff, 0, 9], "始"), false],
  ["Russian text", resource("Начать"), false],
  ["a refusing attribute", { attributes: { "Candybar-CJK": " False", "MIDlet-Name": "方块" } }, false],
])("a suite with %s", (_, parts, expected) => {
  expect(hasGlyphs(parts)).toBe(expected);
});

test.each([
  ["中", true],
  ["\\u4e2d", true],
  ["\\u{D55C}", true],
  ["GBK", true],
  ["\\u00e9", false],
])("code that holds %s", (text, expected) => {
  const source = midletSource(`this.text = "${text}";`);
  expect(suiteHasGlyphs(suiteFrom({ "Game.ts": source }))).toBe(expected);
});

test("one phone's glyphs never reach another", () => {
  const before = widthOn(launch(IdleMidlet));
  expect(widthOn(launch(IdleMidlet, FORCED))).not.toBe(before);
  expect(widthOn(launch(IdleMidlet))).toBe(before);
  expect(suiteHasGlyphs(loadSuite("arkanoid"))).toBe(false);
});

test.each([
  ["GB 2312's hanzi", "gbk", 0xb0, 0xf7, 6763],
  ["JIS level 1 kanji", "euc-jp", 0xb0, 0xcf, 2965],
  ["kana", "euc-jp", 0xa4, 0xa5, 169],
  ["common Hangul", "euc-kr", 0xb0, 0xc8, 2350],
])("the pack has %s", (_, encoding, first, last, count) => {
  const decoder = new TextDecoder(encoding);
  const letters = Array.from({ length: (last - first + 1) * 94 }, (_, at) =>
    decoder.decode(Uint8Array.of(first + Math.floor(at / 94), 0xa1 + (at % 94))),
  );
  const shapeOf = (text) => argbOf(drawn(16, 18, (g) => g.drawString(text, 0, 0, 0))).join();
  const inked = onPhone(() => {
    const missing = ["", "\ue000", "\ufffd"].map(shapeOf);
    return letters.filter((letter) => letter < "\ue000" && !missing.includes(shapeOf(letter)));
  }, FORCED);
  expect(inked).toHaveLength(count);
});

test.each(DEVICES)("on %s, the ink stays within the measured line", (device) => {
  const check = (font) => {
    const [width, height] = [font.stringWidth("鷹한，Ａ"), font.getHeight()];
    const image = Image.createImage(200, 60);
    const g = image.getGraphics();
    g.setFont(font);
    g.drawString("鷹한，Ａ", 5, 5, Graphics.TOP | Graphics.LEFT);
    const inked = () => argbOf(image).some((pixel) => pixel !== 0xffffffff);
    expect(inked()).toBe(true);
    g.setColor(0xffffff);
    g.fillRect(5, 5, width, height);
    expect(inked()).toBe(false);
  };
  onPhone(
    () => {
      for (const size of [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE]) {
        check(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, size));
        check(Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD | Font.STYLE_ITALIC, size));
      }
    },
    { ...FORCED, device },
  );
});
