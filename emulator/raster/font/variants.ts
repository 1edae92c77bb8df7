/** Bold, italic, monospace and shortened glyphs, all derived from the plain ones. */
import { type Glyph, inkEnd } from "./Glyph.ts";

/** An italic leans by one pixel in this many rows. */
const SLANT = 4;

/** Smears each pixel to the right, unless that would close a gap one pixel wide. */
export function embolden({ advance, ascent, rows }: Glyph): Glyph {
  return { advance: advance + 1, ascent, rows: rows.map((row) => row | ((row << 1) & ~(row >> 1))) };
}

export function slant({ advance, ascent, rows }: Glyph, capHeight: number): Glyph {
  const lean = (index: number) => Math.floor(Math.min(Math.max(ascent - index - 1, 0), capHeight - 1) / SLANT);
  const leaning = rows.map((row, index) => row << lean(index));
  return { advance: Math.max(advance, inkEnd(leaning)), ascent, rows: leaning };
}

/** Centres a glyph in a cell, and narrows it if that is needed to keep a blank column on its right. */
export function centreInCell({ ascent, rows }: Glyph, cellWidth: number): Glyph {
  const all = transpose(rows);
  const columns = squeeze(all.slice(Math.max(all.findIndex(Boolean), 0)), cellWidth - 1);
  const margin = (cellWidth - 1 - columns.length) >> 1;
  return { advance: cellWidth, ascent, rows: transpose(columns).map((row) => row << margin) };
}

/** Shortens what is above the baseline and what is below it, as a phone's font does for an accented capital. */
export function fitLine({ advance, ascent, rows }: Glyph, maxAscent: number, maxDescent: number): Glyph {
  const above = squeeze(
    Array.from({ length: ascent }, (_, index) => rows[index] ?? 0),
    maxAscent,
  );
  const below = maxDescent > 0 ? squeeze(rows.slice(ascent), maxDescent) : [];
  return { advance, ascent: above.length, rows: [...above, ...below] };
}

/** Moves an ideograph off the baseline as far as a short line needs, and shortens it only if that is not enough. */
export function fitSquare({ advance, ascent, rows }: Glyph, maxAscent: number, maxDescent: number): Glyph {
  const kept = squeeze(rows, maxAscent + maxDescent);
  return { advance, ascent: Math.min(Math.max(ascent, kept.length - maxDescent), maxAscent), rows: kept };
}

function transpose(lines: readonly number[]): number[] {
  return Array.from({ length: inkEnd(lines) }, (_, bit) =>
    lines.reduce((crossing, line, index) => crossing | (((line >> bit) & 1) << index), 0),
  );
}

/** Merges the neighbours that are most alike until `count` lines are left. Of equal pairs, the most central goes. */
function squeeze(lines: readonly number[], count: number): number[] {
  const kept = [...lines];
  while (kept.length > Math.max(count, 1)) {
    const costs = kept
      .slice(1)
      .map((line, index) => bitCount(line ^ kept[index]) + Math.abs((index + 1) / kept.length - 0.5));
    const index = costs.indexOf(Math.min(...costs));
    kept.splice(index, 2, kept[index] | kept[index + 1]);
  }
  return kept;
}

const bitCount = (bits: number) => bits.toString(2).replaceAll("0", "").length;
