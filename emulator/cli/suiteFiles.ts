import type { Catalog, CatalogEntry } from "../suite/Catalog.ts";
import { firstMidlet } from "../suite/descriptor.ts";
import { usesM3g } from "../suite/typescript/apiModules.ts";
import type { SuiteSource } from "../suite/typescript/linkSuite.ts";
import { builtInSuites } from "./builtIns.ts";
import { compileSuite } from "./compileSuite.ts";

export function catalogEntry(id: string, source: SuiteSource): CatalogEntry {
  const attributes = new Map(source.attributes);
  const icon = firstMidlet(attributes)?.icon || attributes.get("MIDlet-Icon") || "icon.png";
  return {
    id,
    name: attributes.get("MIDlet-Name") ?? id,
    description: attributes.get("MIDlet-Description") ?? "",
    icon: new Map(Object.entries(source.resources)).get(icon.replace(/^\//, "")) ?? null,
    ...(usesM3g(source) && { api: "jsr184" }),
  };
}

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
