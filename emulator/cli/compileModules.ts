import { existsSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import { compileModule, type ParsedModule, readModule } from "../suite/typescript/compileModule.ts";
import type { CompiledModule } from "../suite/typescript/linkSuite.ts";
import { readText } from "./files.ts";

interface CompiledModules {
  entry: string;
  modules: Record<string, CompiledModule>;
  /** The code of each module without the compiler's additions. */
  ownCode: string[];
}

/** Compiles a TypeScript file and all that it imports. The keys are paths from that file's folder. */
export function compileModules(
  entryFile: string,
  isGuarded: boolean,
  beforeRead?: (file: string) => void,
): CompiledModules {
  const found = new Map<string, ParsedModule & { imports: Record<string, string> }>();

  function add(file: string): string {
    const key = relative(dirname(entryFile), file).replaceAll(sep, "/");
    if (found.has(key)) return key;
    beforeRead?.(file);
    const module = readModule(readText(file), key);
    const imports: Record<string, string> = {};
    found.set(key, { ...module, imports });
    for (const specifier of module.specifiers.keys()) imports[specifier] = add(resolveImport(specifier, file, key));
    return key;
  }

  const entry = add(entryFile);
  const all = [...found.values()];
  const compiled = all.map((module) => [
    module.file,
    { code: compileModule(module, isGuarded ? all : undefined), imports: module.imports },
  ]);
  return { entry, modules: Object.fromEntries(compiled), ownCode: all.map(({ code }) => code) };
}

function resolveImport(specifier: string, importer: string, importerKey: string): string {
  const path = resolve(dirname(importer), specifier);
  const stems = [path.replace(/\.[jt]s$/i, ""), resolve(path, "index")];
  const candidates = [path, ...stems.flatMap((stem) => [`${stem}.ts`, `${stem}.TS`])];
  const file = candidates.find((name) => /\.ts$/i.test(name) && existsSync(name) && statSync(name).isFile());
  if (!file) throw new BadInput(`${importerKey} imports "${specifier}", but there is no such .ts file`);
  return file;
}
