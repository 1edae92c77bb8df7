import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { explainError } from "../../../learn/explainError.ts";
import { firstMidlet, parseDescriptor } from "../../../suite/descriptor.ts";
import { CompileError } from "../../../suite/typescript/CompileError.ts";
import { compileModule, type ParsedModule, readModule } from "../../../suite/typescript/compileModule.ts";
import type { SuiteSource } from "../../../suite/typescript/linkSuite.ts";
import { descriptorOf, type Files, isTypeScript, only, pathsOf, resourcesOf } from "../editor/Files.ts";
import type { Build } from "./Build.ts";

/** Runs none of the code. `name` is the `MIDlet-Name`, unless a descriptor gives one. */
export function buildTypeScript(files: Files, name: string): Build<SuiteSource> {
  const sources = only(files, isTypeScript);
  const given = parseDescriptor(utf8fromStringLoose(descriptorOf(files)));
  const paths = pathsOf(sources);
  const entry =
    paths.find((path) => path === `${firstMidlet(given)?.className}.ts`) ??
    paths.find((path) => /\bextends\s+MIDlet\b/.test(sources[path])) ??
    paths[0];
  try {
    const all = readAll(sources, entry);
    const modules = all.map((module) => [module.file, { code: compileModule(module, all), imports: module.imports }]);
    const attributes = [...new Map([["MIDlet-Name", name], ["MIDlet-Vendor", "Unknown"], ...given])];
    const resources = Object.fromEntries(resourcesOf(files));
    return { program: { attributes, entry, modules: Object.fromEntries(modules), resources }, faults: [] };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const file = paths.find((path) => error.message.startsWith(`${path}:`));
    return { faults: [{ file, line: error.line, message: explainError(error.reason) }] };
  }
}

/** The entry, and all that it imports. */
function readAll(sources: Files, entry: string): (ParsedModule & { imports: Record<string, string> })[] {
  const all = [];
  const wanted = new Set([entry]);
  for (const file of wanted) {
    const module = readModule(sources[file], file);
    const imports: Record<string, string> = {};
    for (const [specifier, line] of module.specifiers) {
      const found = resolve(specifier, file).find((path) => Object.hasOwn(sources, path));
      if (!found) throw new CompileError(file, line, `there is no file "${specifier}" to import`);
      imports[specifier] = found;
      wanted.add(found);
    }
    all.push({ ...module, imports });
  }
  return all;
}

function resolve(specifier: string, importer: string): string[] {
  const folders = importer.split("/").slice(0, -1);
  for (const part of specifier.split("/")) {
    if (part === "..") folders.pop();
    else if (part !== "." && part !== "") folders.push(part);
  }
  return [`${folders.join("/").replace(/\.[jt]s$/, "")}.ts`, [...folders, "index.ts"].join("/")];
}
