/** The shape of one character. All its ink lies between its origin and its advance. */
export interface Glyph {
  readonly advance: number;
  /** How many of the rows are above the baseline. */
  readonly ascent: number;
  /** From top to bottom, each with its leftmost pixel in bit 0. */
  readonly rows: readonly number[];
}

/** The column just after a glyph's rightmost ink. */
export const inkEnd = (rows: readonly number[]) => 32 - Math.clz32(rows.reduce((all, row) => all | row, 0));

/** One line of base-36 numbers for each glyph: the step from the last character code, its advance, ascent and rows. */
export function packGlyphs(glyphs: ReadonlyMap<number, Glyph>): string {
  const codes = [0, ...glyphs.keys()];
  return [...glyphs]
    .map(([code, { advance, ascent, rows }], at) => [code - codes[at], advance, ascent, ...rows])
    .map((numbers) => numbers.map((number) => number.toString(36)).join(" "))
    .join("\n");
}

export function unpackGlyphs(packed: string): Map<number, Glyph> {
  let code = 0;
  return new Map(
    packed.split("\n").map((line) => {
      const [step, advance, ascent, ...rows] = line.split(" ").map((digits) => Number.parseInt(digits, 36));
      code += step;
      return [code, { advance, ascent, rows }];
    }),
  );
}
