import { build, type Plugin, type Rolldown } from "vite";
import { notePackages } from "./licenses.ts";

const SUFFIX = "?script";

/** Imports `file.ts?script` as the text of one classic script, in the development server as in a build. */
export const bundledScripts: Plugin = {
  name: "candybar-bundled-scripts",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const { code, moduleIds } = await bundleScript(id.slice(0, -SUFFIX.length));
    for (const file of moduleIds) if (file.endsWith(".ts")) this.addWatchFile(file);
    return `export default ${JSON.stringify(code)};`;
  },
};

export async function bundleScript(input: string): Promise<Rolldown.OutputChunk> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [notePackages],
    build: {
      write: false,
      target: "es2023",
      modulePreload: false,
      rolldownOptions: { input, output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0];
}
