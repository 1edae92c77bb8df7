/**
 * The pack of Chinese, Japanese and Korean glyphs. It is read in place: records of one length, in order of character
 * code, each with the code in two bytes and then twelve 12-bit numbers, which are the advance and the rows.
 */
import type { Glyph } from "./Glyph.ts";

export const CJK_ROWS = 11;
export const CJK_ASCENT = 10;
const RECORD_LENGTH = 20;

/** Each glyph must have `CJK_ROWS` rows, of which `CJK_ASCENT` are above the baseline. */
export function packCjkGlyphs(glyphs: ReadonlyMap<number, Glyph>): Uint8Array {
  const records = [...glyphs].sort(([a], [b]) => a - b);
  const bytes = records.flatMap(([code, { advance, rows }]) => {
    const numbers = [advance, ...rows];
    const packed = numbers.flatMap((number, at) =>
      at % 2 ? [number] : [number >> 4, (number << 4) | (numbers[at + 1] >> 8)],
    );
    return [code >> 8, code, ...packed];
  });
  return Uint8Array.from(bytes);
}

export function findCjkGlyph(pack: Uint8Array, code: number): Glyph | undefined {
  const word = (at: number) => (pack[at] << 8) | pack[at + 1];
  for (let low = 0, high = pack.length / RECORD_LENGTH; low < high; ) {
    const middle = (low + high) >> 1;
    const start = middle * RECORD_LENGTH;
    if (word(start) < code) low = middle + 1;
    else if (word(start) > code) high = middle;
    else {
      const number = (_: unknown, at: number) => (word(start + 2 + ((3 * at) >> 1)) >> (at % 2 ? 0 : 4)) & 0xfff;
      const [advance, ...rows] = Array.from({ length: 1 + CJK_ROWS }, number);
      return { advance, ascent: CJK_ASCENT, rows };
    }
  }
  return undefined;
}
