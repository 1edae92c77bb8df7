import type { CatalogEntry } from "../Catalog.ts";
import { firstMidlet } from "../descriptor.ts";
import { usesM3g } from "./apiModules.ts";
import type { SuiteSource } from "./linkSuite.ts";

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
