import { writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin, Rolldown } from "vite";
import { PARTS_FILE, type Part } from "../cli/site/parts.ts";

const EMULATOR = fileURLToPath(new URL("..", import.meta.url));

/** The chunks of the Workers, which are builds of their own, and reach the site's as plain files. */
const workerChunks = new Map<string, Rolldown.OutputChunk>();

export const noteWorkerParts: Plugin = {
  name: "candybar-note-worker-parts",
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) if (file.type === "chunk") workerChunks.set(file.fileName, file);
  },
};

/** Writes which file leads to which, so that `candybar site` can leave out what a game does not need. */
export const siteParts: Plugin = {
  name: "candybar-site-parts",
  apply: "build",
  writeBundle({ dir = "" }, bundle) {
    const names = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
    const chunkOf = (name: string) => (bundle[name].type === "chunk" ? bundle[name] : workerChunks.get(name));
    // A Worker or a font is named by its URL, and not imported.
    const fetched = names.filter((name) => chunkOf(name)?.isEntry ?? !name.endsWith(".css"));
    const partOf = (name: string): Part => {
      const chunk = chunkOf(name);
      if (!chunk) return { source: name.replace(/-[\w-]{8}\./, "."), imports: [], mayLoad: [] };
      const imports = [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? [])];
      const named = fetched.filter((other) => !imports.includes(other) && chunk.code.includes(basename(other)));
      return {
        source: relative(EMULATOR, chunk.facadeModuleId ?? chunk.moduleIds.at(-1) ?? "").replaceAll("\\", "/"),
        imports: imports.filter((other) => other in bundle),
        mayLoad: [...new Set([...chunk.dynamicImports, ...named])].filter((other) => other in bundle),
      };
    };
    writeFileSync(join(dir, PARTS_FILE), JSON.stringify(Object.fromEntries(names.sort().map((n) => [n, partOf(n)]))));
  },
};
