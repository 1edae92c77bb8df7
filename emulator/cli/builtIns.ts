import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { parseDescriptor } from "../suite/descriptor.ts";
import { PACKAGE_ROOT, readBytes } from "./files.ts";

const isExample = (path: string) => parseDescriptor(readBytes(path)).get("Candybar-Example") === "true";

/** The built-in suite that a `MIDLET` argument names, if it does. */
export function builtInName(midlet: string): string | undefined {
  const name = midlet.trim().toLowerCase();
  return descriptors().has(name) ? name : undefined;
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
  const ranked = [...descriptors()].map((entry) => ({ entry, rank: `${Number(isExample(entry[1]))} ${entry[0]}` }));
  return new Map(ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1)).map(({ entry }) => entry));
}

/** In no order. Every MIDlet that is opened is looked for here, so it reads no file. */
function descriptors(): Map<string, string> {
  const root = join(PACKAGE_ROOT, "midlets");
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return new Map(
    folders.flatMap(({ name: folder }) =>
      readdirSync(join(root, folder))
        .filter((file) => file.endsWith(".jad"))
        .map((file) => [basename(file, ".jad"), join(root, folder, file)] as const),
    ),
  );
}
