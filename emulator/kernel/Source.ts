/** A place in Java code. A class file need not say which file and line it came from. */
export interface Source {
  /** With dots. */
  readonly class: string;
  readonly method: string;
  /** From the root of the packages, as in `game/Main.java`. */
  readonly file?: string;
  readonly line?: number;
}

export const describeSource = ({ class: name, method, file, line }: Source): string =>
  file === undefined ? `${name}.${method}` : `${file}:${line}`;

export function sourceIn(className: string, method: string, sourceFile?: string, line?: number): Source {
  const place = { class: className.replaceAll("/", "."), method };
  if (sourceFile === undefined || line === undefined) return place;
  return { ...place, file: place.class.replace(/[^.]*$/, "").replaceAll(".", "/") + sourceFile, line };
}

/** The innermost place of a stack trace as Java prints it. */
export function sourceOfStack(stack: string): Source | undefined {
  const [, name, method, file, line] =
    /^\tat (.+)\.([^.(]+)\((?:(.+):(\d+)|bytecode \d+|Unknown Source)\)$/m.exec(stack) ?? [];
  return name === undefined ? undefined : sourceIn(name, method, file, line === undefined ? undefined : Number(line));
}
