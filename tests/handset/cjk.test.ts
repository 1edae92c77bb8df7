import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { loadSuite } from "candybar";
import { Font, Graphics, Image } from "candybar/midp";
import { expect, onTestFinished, test } from "vitest";
import { PROFILES } from "../../emulator/cli/profiles.ts";
import { findCjkGlyph } from "../../emulator/raster/font/cjk.ts";
import { IdleMidlet, launch, onPhone } from "../support/phone.ts";

const FORCED = { attributes: { "Candybar-CJK": "true" } };
const widthOn = (handset) => handset.evaluate(() => Font.getDefaultFont().stringWidth("中あ한"));
const hasGlyphs = (parts) => widthOn(launch(IdleMidlet, parts)) === 36;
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
  const folder = mkdtempSync(join(tmpdir(), "candybar-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "Game.ts"), `export default class { text = "${text}"; }`);
  expect(loadSuite(join(folder, "Game.ts")).cjkGlyphs !== undefined).toBe(expected);
});

test("one phone's glyphs never reach another", () => {
  const before = widthOn(launch(IdleMidlet));
  expect(widthOn(launch(IdleMidlet, FORCED))).not.toBe(before);
  expect(widthOn(launch(IdleMidlet))).toBe(before);
  expect(loadSuite("arkanoid").cjkGlyphs).toBeUndefined();
});

test.each([
  ["GB 2312's hanzi", "gbk", 0xb0, 0xf7, 6763],
  ["JIS level 1 kanji", "euc-jp", 0xb0, 0xcf, 2965],
  ["kana", "euc-jp", 0xa4, 0xa5, 169],
  ["common Hangul", "euc-kr", 0xb0, 0xc8, 2350],
])("the pack has %s", (_, encoding, first, last, count) => {
  const { cjkGlyphs } = launch(IdleMidlet, FORCED).phone.suite;
  const decoder = new TextDecoder(encoding);
  const inked = Array.from({ length: (last - first + 1) * 94 }, (_, at) =>
    decoder.decode(Uint8Array.of(first + Math.floor(at / 94), 0xa1 + (at % 94))),
  ).filter((text) => findCjkGlyph(cjkGlyphs, text.charCodeAt(0))?.rows.some(Boolean));
  expect(inked).toHaveLength(count);
});

test.each(PROFILES.map(({ id }) => id))("on %s, the ink stays within the measured line", (device) => {
  const check = (font) => {
    const [width, height] = [font.stringWidth("鷹한，Ａ"), font.getHeight()];
    const image = Image.createImage(200, 60);
    const g = image.getGraphics();
    g.setFont(font);
    g.drawString("鷹한，Ａ", 5, 5, Graphics.TOP | Graphics.LEFT);
    const inked = () => image.surface.pixels.some((pixel) => pixel !== -1);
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
