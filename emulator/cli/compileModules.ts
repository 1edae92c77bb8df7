import { statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { compileModule } from "../handset/compileModule.ts";
import type { CompiledModule } from "../handset/linkSuite.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { readText } from "./files.ts";

/** Compiles a TypeScript file and all that it imports. The keys are paths from that file's folder. */
export function compileModules(entryFile: string): { entry: string; modules: Record<string, CompiledModule> } {
  const modules: Record<string, CompiledModule> = {};

  function add(file: string): string {
    const key = relative(dirname(entryFile), file).replaceAll(sep, "/");
    if (Object.hasOwn(modules, key)) return key;
    const { code, specifiers } = compileModule(readText(file), key);
    const imports: Record<string, string> = {};
    modules[key] = { code, imports };
    for (const specifier of specifiers) imports[specifier] = add(resolveImport(specifier, file, key));
    return key;
  }

  return { entry: add(entryFile), modules };
}

function resolveImport(specifier: string, importer: string, importerKey: string): string {
  const path = resolve(dirname(importer), specifier);
  const candidates = [path, `${path}.ts`, path.replace(/\.js$/, ".ts"), resolve(path, "index.ts")];
  const file = candidates.find((name) => /\.ts$/i.test(name) && statSync(name, { throwIfNoEntry: false })?.isFile());
  if (!file) throw new BadInput(`${importerKey} imports "${specifier}", but there is no such .ts file`);
  return file;
}
