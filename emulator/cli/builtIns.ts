import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { parseDescriptor } from "../suite/descriptor.ts";
import { PACKAGE_ROOT, readBytes } from "./files.ts";

const isExample = (path: string) => parseDescriptor(readBytes(path)).get("Candybar-Example") === "true";

/** The built-in suite that a `MIDLET` argument names, if it does. */
export function builtInName(midlet: string): string | undefined {
  const name = midlet.trim().toLowerCase();
  return builtInSuites().has(name) ? name : undefined;
}

/** The built-in suite that calls itself so. */
export function builtInCalled(name: string, vendor: string): string | undefined {
  return [...builtInSuites()].find(([, path]) => {
    const attributes = parseDescriptor(readBytes(path));
    return attributes.get("MIDlet-Name") === name && attributes.get("MIDlet-Vendor") === vendor;
  })?.[0];
}

/** The descriptor of each built-in suite, by name: every `midlets/FOLDER/NAME.jad`. Games come before examples. */
export function builtInSuites(): Map<string, string> {
  const root = join(PACKAGE_ROOT, "midlets");
  const descriptors = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".jad"));
  const entries = descriptors.map((path) => [basename(path, ".jad"), join(root, path)] as const);
  const rank = ([name, path]: readonly [string, string]) => `${Number(isExample(path))} ${name}`;
  return new Map(entries.sort((a, b) => (rank(a) < rank(b) ? -1 : 1)));
}
