import { build, type Plugin, type Rolldown } from "vite";
import { notePackages } from "./licenses.ts";

const SUFFIX = /\?(bare-)?script$/;

/**
 * Imports `file.ts?script` as the text of one classic script, in the development server as in a build.
 * `file.ts?bare-script` is for an engine with neither a browser's globals nor Node's.
 */
export const bundledScripts: Plugin = {
  name: "candybar-bundled-scripts",
  enforce: "pre",
  async load(id) {
    const suffix = SUFFIX.exec(id);
    if (!suffix) return null;
    const { code, moduleIds } = await bundleScript(id.slice(0, suffix.index), suffix[1] !== undefined);
    for (const file of moduleIds) if (file.endsWith(".ts")) this.addWatchFile(file);
    return `export default ${JSON.stringify(code)};`;
  },
};

export async function bundleScript(input: string, isBare = false): Promise<Rolldown.OutputChunk> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [notePackages],
    resolve: isBare ? { conditions: ["module"], mainFields: ["module"] } : {},
    build: {
      write: false,
      target: "es2023",
      modulePreload: false,
      rolldownOptions: { input, output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0];
}
