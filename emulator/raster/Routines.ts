/** A surface's address and width, then the pen's clip and its colour. */
type Pen = [surface: number, stride: number, left: number, top: number, right: number, bottom: number, color: number];
/** A PNG's rows, and where the first pixel goes, with the steps to the next column and row. */
type Pass = [from: number, rows: number, rowLength: number, columns: number, to: number, across: number, down: number];
/** A box is never empty. */
type Size = [columns: number, rows: number];

/** What simd/index.ts exports. Addresses are in bytes, and strides and steps in pixels. */
export interface Routines {
  fill(to: number, stride: number, ...size: [...Size, color: number]): void;
  /** Fills a box from a source, moving in that by `across` for each column and `down` for each row. */
  copy(mix: number, to: number, stride: number, from: number, across: number, down: number, ...size: Size): void;
  /** `copy` for each four words of a list: `to`, `from`, `columns` and `rows`. */
  copyAll(mix: number, stride: number, down: number, list: number, end: number): void;
  /** Blends in what is not zero in a stencil, with one alpha, and leaves zeros there. */
  wash(mix: number, to: number, stride: number, from: number, down: number, ...size: [...Size, alpha: number]): void;
  /** Returns how many pixels to charge for. */
  line(...args: [...Pen, x1: number, y1: number, x2: number, y2: number, dotted: number]): number;
  /** The corners go from top to bottom. Lists the pixels of each span and each edge, and returns the list's end. */
  triangle(
    ...args: [...Pen, x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, list: number]
  ): number;
  /** Draws a line of text from a list of its stamps' addresses. */
  pressGlyphs(...args: [...Pen, x: number, y: number, height: number, list: number, end: number]): void;

  /** 0 if all are opaque, 1 if the rest are clear, and otherwise 2. */
  leastOpacity(surface: number, count: number): number;
  reduceAlpha(surface: number, count: number, levels: number): void;
  /** Keeps so many bits of each channel, and repeats them in place of those it loses, so that white stays white. */
  repeatTopBits(surface: number, count: number, redBlueBits: number, greenBits: number): void;
  /** Each pixel becomes one of two colours, joined to its own alpha. */
  reduceToTwo(surface: number, count: number, dark: number, light: number): void;

  /** Inflates until the output is full. The result is one of those in codecs/inflating.ts. */
  inflate(input: number, inputEnd: number, output: number, outputEnd: number, workspace: number): number;
  /** Works in place. `back` is the distance in bytes to the pixel on the left. Returns an unknown filter, or 0. */
  unfilter(from: number, rows: number, rowLength: number, back: number): number;
  readIndexedRows(...args: [...Pass, depth: number, colors: number]): void;
  /** `key` holds the red, green and blue samples of the colour that is clear. */
  readTrueRows(...args: [...Pass, depth: number, channels: number, key: number]): void;
}
