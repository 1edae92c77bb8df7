/** A stretch of a source file, by offsets into its text. */
export interface Span {
  readonly file: SourceFile;
  readonly from: number;
  readonly to: number;
}

/** A file's text, with line feeds for its line ends. */
export class SourceFile {
  private readonly lineStarts = [0];

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
  }

  /** Without its folder. */
  get name(): string {
    return this.path.split(/[/\\]/).at(-1) ?? "";
  }

  /** From 1. */
  lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return high;
  }

  /** From 1. */
  columnAt(offset: number): number {
    return offset - this.lineStarts[this.lineAt(offset) - 1] + 1;
  }
}

/** Drops what editors add and the language ignores: a BOM, carriage returns, and the Ctrl-Z that ended DOS files. */
export const tidy = (text: string): string =>
  text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\cZ\s*$/, "");

export const lineOf = ({ file, from }: Span): number => file.lineAt(from);
