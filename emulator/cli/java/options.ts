import { statSync } from "node:fs";
import { BadInput } from "../../kernel/BadInput.ts";
import { readSymbolValue, type SymbolValue } from "../../suite/java/directives/symbols.ts";
import { builtInName } from "../builtIns.ts";
import type { Options } from "../options.ts";

// What the commands need to know of Java before they load the compiler.

export const JAVA_OPTIONS = {
  encoding: { value: "CHARSET", help: "how Java sources were saved, such as windows-1251 (default UTF-8)" },
  define: { value: "A,B=2", help: "more symbols for //#if in Java sources" },
} as const;

export interface JavaSettings {
  /** The charset of sources that have no BOM. */
  readonly encoding?: string;
  /** More symbols for `//#if`. */
  readonly defines?: Readonly<Record<string, SymbolValue>>;
}

/** The compiler's errors. Unlike other bad input, they take several lines, and each begins with its file. */
export class CompileFailure extends BadInput {}

export const isFolder = (path: string): boolean => {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
};

/** Whether a `MIDLET` argument stands for Java sources. */
export const isJava = (midlet: string): boolean =>
  /\.java$/i.test(midlet) || (!builtInName(midlet) && isFolder(midlet));

export function readJavaSettings({ encoding, define = "" }: Options<typeof JAVA_OPTIONS>): JavaSettings {
  const entries = define.split(",").filter((entry) => entry.trim() !== "");
  const defines = entries.map((entry) => {
    const [, name, value] = /^\s*([^\s=]+)\s*(?:=\s*(.*?)\s*)?$/.exec(entry) ?? [];
    if (!name) throw new BadInput(`--define takes NAME or NAME=VALUE, not "${entry}"`);
    return [name, readSymbolValue(value)];
  });
  return { encoding, defines: Object.fromEntries(defines) };
}
