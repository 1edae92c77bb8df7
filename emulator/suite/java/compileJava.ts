import { BadInput } from "../../kernel/BadInput.ts";
import { checkProgram } from "./check/checkProgram.ts";
import { type Diagnostic, Diagnostics } from "./Diagnostic.ts";
import { preprocess } from "./directives/preprocess.ts";
import { type SymbolValue, symbolsOf } from "./directives/symbols.ts";
import { writeClasses } from "./emit/writeClasses.ts";
import { SourceFile, tidy } from "./SourceFile.ts";
import { parse } from "./syntax/parse.ts";
import { Allowance, type ApiLimit, type Target } from "./Target.ts";

/** In characters, over all the files. */
export const MAX_SOURCE_SIZE = 8 * 2 ** 20;

/** The text of each file, by its path. */
export type JavaSources = Readonly<Record<string, string>>;

export interface CompileOptions {
  /** Gives `//#if` its symbols, and decides which APIs there are. */
  readonly device?: Target;
  /** More symbols for `//#if`. */
  readonly defines?: Readonly<Record<string, SymbolValue>>;
  /** Which APIs may be used. Those of the `device` unless given, or with no device, those of any phone. */
  readonly apis?: ApiLimit;
}

export interface Compilation {
  /** By their paths in a JAR, such as `game/Main.class`. Empty if there are diagnostics. */
  readonly classes: ReadonlyMap<string, Uint8Array>;
  /** Each is an error. They are in the order of the text. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Compiles Java 1.3 to class files that a phone would take. Throws `BadInput` only if the sources are too large. */
export function compileJava(sources: JavaSources, options: CompileOptions = {}): Compilation {
  const diagnostics = new Diagnostics();
  const units = activeFiles(sources, options, diagnostics).flatMap(
    (file) => diagnostics.attempt({ file, from: 0, to: 0 }, () => parse(file)) ?? [],
  );
  const allowance = new Allowance(options.apis ?? "device", options.device);
  const checked = diagnostics.count === 0 ? checkProgram(units, allowance, diagnostics) : [];
  const classes = diagnostics.count === 0 ? writeClasses(checked, diagnostics) : undefined;
  return { classes: classes && diagnostics.count === 0 ? classes : new Map(), diagnostics: diagnostics.list() };
}

/** What is left of the sources once the directives are obeyed. It is equal for handsets that get the same program. */
export function variantOf(sources: JavaSources, options: CompileOptions): string {
  const diagnostics = new Diagnostics();
  const texts = activeFiles(sources, options, diagnostics).map(({ text }) => text);
  return JSON.stringify([texts, diagnostics.list()]);
}

/** In the order of their paths, so that the same sources always give the same bytes. */
function activeFiles(
  sources: JavaSources,
  { device, defines }: CompileOptions,
  diagnostics: Diagnostics,
): SourceFile[] {
  if (Object.values(sources).reduce((size, text) => size + text.length, 0) > MAX_SOURCE_SIZE) {
    throw new BadInput(`the Java sources are larger than the limit of ${MAX_SOURCE_SIZE >> 20} MB`);
  }
  const symbols = symbolsOf(device, defines);
  return Object.keys(sources)
    .sort()
    .map((path) => new SourceFile(path, tidy(sources[path])))
    .flatMap((file) => diagnostics.attempt({ file, from: 0, to: 0 }, () => preprocess(file, symbols)) ?? []);
}
