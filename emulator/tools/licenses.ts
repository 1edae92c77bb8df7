import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ALLOWED = ["MIT", "ISC", "BSD-2-Clause", "BSD-3-Clause", "Apache-2.0"];

/** The folder of each package with code in this build, its Workers or its scripts, which are builds of their own. */
const bundled = new Set<string>();

export const notePackages: Plugin = {
  name: "candybar-note-packages",
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      for (const id of file.type === "chunk" ? file.moduleIds : []) {
        const folder = packageFolderOf(id);
        if (folder) bundled.add(folder);
      }
    }
  },
};

function packageFolderOf(id: string): string | undefined {
  // The bundlers add small helpers of their own.
  const tool = /^\0(vite|rolldown)\b/.exec(id)?.[1];
  return tool ? join(ROOT, "node_modules", tool) : /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
}

/** Writes `licenses.txt`: our licence, that of each package that `notePackages` saw, and those in `docs/licenses/`. */
export const licenses: Plugin = {
  name: "candybar-licenses",
  generateBundle: {
    order: "post",
    handler() {
      const sections = [
        section("Candybar", join(ROOT, "LICENSE")),
        ...new Set([...bundled].map(packageNotice).sort()),
        ...readdirSync(join(ROOT, "docs/licenses")).map((name) => section(name, join(ROOT, "docs/licenses", name))),
      ];
      // The mark tells a browser the encoding, where the server does not.
      this.emitFile({ type: "asset", fileName: "licenses.txt", source: `\uFEFF${sections.join("\n\n")}` });
    },
  },
};

/** Fails the build for a package that may not be bundled, or whose licence cannot be passed on. */
export function packageNotice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  if (!ALLOWED.includes(license)) throw new Error(`${name} is bundled, but its licence is ${license}`);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
  return section(`${name} ${version} (${license})`, ...files.map((file) => join(folder, file)));
}

function section(title: string, ...files: string[]): string {
  // Vite's file goes on with what only the tool itself contains.
  const texts = files.map((file) => readFileSync(file, "utf8").split("# Licenses of bundled dependencies")[0]);
  return `===== ${title} =====\n\n${texts.join("\n").trimEnd()}\n`;
}
