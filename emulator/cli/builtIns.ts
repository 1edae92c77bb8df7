import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { PACKAGE_ROOT } from "./files.ts";

/** The descriptor of each built-in suite, by name: every `midlets/FOLDER/NAME.jad`. */
export function builtInSuites(): Map<string, string> {
  const root = join(PACKAGE_ROOT, "midlets");
  const descriptors = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".jad"));
  const entries = descriptors.map((path) => [basename(path, ".jad"), join(root, path)] as const);
  return new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
