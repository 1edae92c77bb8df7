/** Packs the bitmap faces into emulator/raster/font/faces/. Run it with `npm run fonts`. */

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { openSync } from "fontkit";
import { CJK_ASCENT, CJK_ROWS, packCjkGlyphs } from "../raster/font/cjk.ts";
import { FACE_NAMES, type FaceName } from "../raster/font/faceNames.ts";
import { type Glyph, inkEnd, packGlyphs } from "../raster/font/Glyph.ts";
import { centreInCell, fitLine, fitSquare } from "../raster/font/variants.ts";

/** A pixel of ink, with y counting up from the row that rests on the baseline. */
type Point = [x: number, y: number];
type Source = (code: number) => Glyph | undefined;

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const CODES = [
  ...range(0x20, 0x7e),
  ...range(0xa0, 0x17f), // Latin-1 and Latin Extended-A
  ...range(0x218, 0x21b), // Romanian
  ...range(0x384, 0x3ce), // Greek
  ...range(0x400, 0x45f), // Cyrillic
  ...[..."Ґґ–—‘’‚“”„†‡•…‰‹›€№™←↑→↓−■□▲▶▼◀○●★☆♥"].map((character) => character.charCodeAt(0)),
].filter((code) => !/[\p{Cn}\p{Cf}]/u.test(String.fromCharCode(code)));

/** Moves and widens a glyph as far as needed to keep its ink within its advance. */
function toGlyph(ink: Point[], advance: number): Glyph {
  if (ink.length === 0) return { advance, ascent: 0, rows: [] };
  const overhang = Math.max(0, ...ink.map(([x]) => -x));
  const ascent = Math.max(0, ...ink.map(([, y]) => y + 1));
  const rows = Array<number>(ascent - Math.min(...ink.map(([, y]) => y))).fill(0);
  for (const [x, y] of ink) rows[ascent - 1 - y] |= 1 << (x + overhang);
  return { advance: Math.max(advance + overhang, inkEnd(rows)), ascent, rows };
}

function galmuri(size: number): Source {
  const bdf = readFileSync(inProject(`node_modules/galmuri/dist/Galmuri${size}.bdf`), "utf8");
  const entries = bdf.matchAll(/ENCODING (\d+)\s.*?DWIDTH (\d+).*?BBX (.*?)\s+BITMAP(.*?)ENDCHAR/gs);
  const byCode = new Map([...entries].map((entry) => [Number(entry[1]), entry]));
  return (code) => {
    const entry = byCode.get(code);
    if (!entry) return undefined;
    const [, , advance, box, bitmap] = entry;
    const [width, height, left, bottom] = box.split(" ").map(Number);
    const ink = (bitmap.match(/\w+/g) ?? []).flatMap((hex, row) =>
      range(0, width - 1)
        .filter((x) => (Number.parseInt(hex, 16) >> (hex.length * 4 - 1 - x)) & 1)
        .map((x): Point => [left + x, bottom + height - 1 - row]),
    );
    return toGlyph(ink, Number(advance));
  };
}

/** A font whose outlines are made of square pixels. A pixel is ink if they wind around its centre. */
function outlines(file: string, pixelsPerEm: number): Source {
  const font = openSync(inProject(`node_modules/@fontsource/${file}-400-normal.woff`));
  const unit = font.unitsPerEm / pixelsPerEm;
  return (code) => {
    if (!font.hasGlyphForCodePoint(code)) return undefined;
    const { advanceWidth, path } = font.glyphForCodePoint(code);
    const contours: Point[][] = [];
    for (const { command, args } of path.commands) {
      if (command === "moveTo") contours.push([]);
      if (args.length > 0) contours.at(-1)?.push(args.slice(-2).map((value) => value / unit) as Point);
    }
    const edges = contours.flatMap((points) => points.map((from, at) => [from, points[(at + 1) % points.length]]));
    const ink = range(-6, 17).flatMap((y) => {
      const crossing = edges.filter(([[, y1], [, y2]]) => y1 > y + 0.5 !== y2 > y + 0.5);
      const winding = (x: number) =>
        crossing.reduce((sum, [from, to]) => (from[0] > x + 0.5 ? sum + Math.sign(to[1] - from[1]) : sum), 0);
      return range(-4, 19)
        .filter(winding)
        .map((x): Point => [x, y]);
    });
    return toGlyph(ink, Math.round(advanceWidth / unit));
  };
}

/** A larger face as a fallback, made shorter by `rows`. */
const shortened =
  (source: Source, rows: number): Source =>
  (code) => {
    const glyph = source(code);
    return glyph && fitLine(glyph, glyph.ascent > 6 ? glyph.ascent - rows : glyph.ascent, Number.POSITIVE_INFINITY);
  };

/** These faces were made for Chinese and Korean, where an ellipsis floats at mid-height. */
const withLowEllipsis =
  (source: Source): Source =>
  (code) =>
    code === 0x2026 ? { advance: 7, ascent: 1, rows: [0b10101] } : source(code);

/** Leaves out quotation marks, which a Chinese face makes as wide as an ideograph. */
const withoutQuotes =
  (source: Source): Source =>
  (code) =>
    code >= 0x2018 && code <= 0x201e ? undefined : source(code);

const [galmuri7, galmuri9, galmuri11] = [7, 9, 11].map(galmuri);
const tiny5 = ["latin", "latin-ext", "cyrillic", "cyrillic-ext", "greek"].map((set) =>
  outlines(`tiny5/files/tiny5-${set}`, 8),
);
const fusion = outlines("fusion-pixel-10px-proportional-sc/files/fusion-pixel-10px-proportional-sc-latin", 10);

/** For each face, where to look for a glyph, best first. */
const SOURCES: Record<FaceName, Source[]> = {
  tiny: [...tiny5, galmuri7, fusion, shortened(galmuri9, 2), shortened(galmuri11, 4)],
  small: [withLowEllipsis(withoutQuotes(fusion)), galmuri7, shortened(galmuri9, 2), shortened(galmuri11, 4)],
  medium: [withLowEllipsis(galmuri9), shortened(galmuri11, 2)],
  large: [withLowEllipsis(galmuri11)],
};

function collect(face: FaceName): Map<number, Glyph> {
  return new Map(
    CODES.map((code) => {
      // A no-break space is as wide as a plain one.
      const glyph = SOURCES[face].map((source) => source(code === 0xa0 ? 0x20 : code)).find(Boolean);
      if (!glyph) throw new Error(`No source of the ${face} face has U+${code.toString(16).padStart(4, "0")}`);
      return [code, glyph];
    }),
  );
}

for (const face of FACE_NAMES) {
  writeFileSync(
    inProject(`emulator/raster/font/faces/${face}.generated.ts`),
    `// Made by \`npm run fonts\`. The glyphs are under the SIL Open Font License 1.1: see docs/licenses/.
export default \`${packGlyphs(collect(face))}\`;
`,
  );
}

/** The characters of a two-byte encoding whose first byte lies in a range. */
function repertoire(encoding: string, firstLead: number, lastLead: number, firstTrail = 0xa1): number[] {
  const decoder = new TextDecoder(encoding);
  return range(firstLead, lastLead)
    .flatMap((lead) => range(firstTrail, 0xfe).map((trail) => decoder.decode(Uint8Array.of(lead, trail))))
    .filter((text) => /^[^\p{C}\ufffd]$/u.test(text) && text.length === 1)
    .map((text) => text.charCodeAt(0));
}

const CJK_CODES = new Set([
  ...repertoire("gbk", 0xa1, 0xf7), // GB 2312
  ...repertoire("big5", 0xa1, 0xc5, 0x40), // Big5's symbols and common hanzi
  ...repertoire("euc-jp", 0xa1, 0xcf), // JIS X 0208 to the end of level 1
  ...repertoire("euc-kr", 0xa1, 0xc8), // KS X 1001 without its hanja
  ...range(0x3000, 0x30ff), // Punctuation and kana
  ...range(0xff01, 0xff9f), // Full-width and half-width forms
]);

const fusion12 = outlines("fusion-pixel-12px-proportional-sc/files/fusion-pixel-12px-proportional-sc-latin", 12);

/** Galmuri's squares stand on the baseline, and Fusion's reach one row below it. */
const loweredGalmuri: Source = (code) => {
  const glyph = galmuri11(code);
  return glyph && { ...glyph, ascent: Math.max(glyph.ascent - 1, 0) };
};

const unifont = outlines("unifont/files/unifont-latin", 16);

/** For the few hundred rare hanzi that no face of this size has. */
const shrunkUnifont: Source = (code) => {
  const glyph = unifont(code);
  return glyph && centreInCell(fitSquare(glyph, CJK_ASCENT, CJK_ROWS - CJK_ASCENT), CJK_ROWS + 1);
};

function inSquare(glyph: Glyph): Glyph {
  const { advance, ascent, rows } = fitLine(glyph, CJK_ASCENT, CJK_ROWS - CJK_ASCENT);
  const padded = range(0, CJK_ROWS - 1).map((row) => (rows[row - CJK_ASCENT + ascent] ?? 0) & 0xfff);
  return { advance, ascent: CJK_ASCENT, rows: padded };
}

const cjkGlyphs = new Map<number, Glyph>();
for (const code of CJK_CODES) {
  const isHangul = /\p{Script=Hangul}/u.test(String.fromCharCode(code));
  const best = isHangul ? loweredGalmuri : fusion12;
  const glyph = best(code) ?? loweredGalmuri(code) ?? shrunkUnifont(code);
  if (glyph && !CODES.includes(code)) cjkGlyphs.set(code, inSquare(glyph));
}
writeFileSync(inProject("emulator/raster/font/faces/cjk.bin"), packCjkGlyphs(cjkGlyphs));
