import type { Catalog } from "../suite/Catalog.ts";
import { catalogEntry } from "../suite/typescript/catalogEntry.ts";
import type { SuiteSource } from "../suite/typescript/linkSuite.ts";
import { builtInSuites } from "./builtIns.ts";
import { compileSuite } from "./compileSuite.ts";

/** The site's `suites/` folder, by file name: each built-in suite compiled, and their catalog. */
export function builtInSuiteFiles(shrink = (_name: string, code: string) => code): Map<string, string> {
  const sources = [...builtInSuites().keys()].map((id): [string, SuiteSource] => {
    const source = compileSuite(id);
    const modules = Object.entries(source.modules).map(([key, { code, imports }]) => [
      key,
      { code: shrink(key, code), imports },
    ]);
    return [id, { ...source, modules: Object.fromEntries(modules) }];
  });
  const catalog: Catalog = { suites: sources.map(([id, source]) => catalogEntry(id, source)) };
  return new Map([["index", catalog] as const, ...sources].map(([id, data]) => [`${id}.json`, JSON.stringify(data)]));
}
