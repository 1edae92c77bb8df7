import type { Span } from "./SourceFile.ts";

/** An error in a source. Lines and columns count from 1, and the end is just past what is at fault. */
export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly message: string;
}

export const MAX_DIAGNOSTICS = 100;

export const TOO_DEEP = "this is nested too deeply to compile; split it into several statements";

/** Abandons the statement or the declaration in hand. One with no place follows from an error already reported. */
export class Refusal extends Error {
  constructor(
    readonly at?: Span,
    message?: string,
  ) {
    super(message);
  }
}

export function refuse(at: Span, message: string): never {
  throw new Refusal(at, message);
}

/** The errors of one compilation. */
export class Diagnostics {
  /** Counts repeats too, so that a step can tell whether it failed. */
  count = 0;
  private readonly found = new Map<string, Diagnostic>();

  add({ file, from, to }: Span, message: string): void {
    this.count++;
    const key = `${file.path} ${from}`;
    if (this.found.size >= MAX_DIAGNOSTICS || this.found.has(key)) return;
    const [line, column, endLine, endColumn] = [from, to].flatMap((at) => [file.lineAt(at), file.columnAt(at)]);
    this.found.set(key, { file: file.path, line, column, endLine, endColumn, message });
  }

  /** Runs a step on the code at `place`. If the step is refused, notes why and gives undefined. */
  attempt<Result>(place: Span, step: () => Result): Result | undefined {
    try {
      // Past the limit, more errors would only take time to find.
      if (this.found.size >= MAX_DIAGNOSTICS) throw new Refusal();
      return step();
    } catch (error) {
      if (isStackOverflow(error)) this.add(place, TOO_DEEP);
      else if (!(error instanceof Refusal)) throw error;
      else if (error.at) this.add(error.at, error.message);
      else this.count++;
      return undefined;
    }
  }

  /** In the order of the text. */
  list(): Diagnostic[] {
    const byFile = (a: Diagnostic, b: Diagnostic) => Number(a.file > b.file) - Number(a.file < b.file);
    return [...this.found.values()].sort((a, b) => byFile(a, b) || a.line - b.line || a.column - b.column);
  }
}

/** Each engine has its own words for it. */
const isStackOverflow = (error: unknown) =>
  error instanceof Error && /^(Maximum call stack|too much recursion)/.test(error.message);

export const describeDiagnostic = ({ file, line, message }: Diagnostic): string => `${file}:${line}: error: ${message}`;
