import { defineConfig, minifySync, type Plugin } from "vite";
import { PROFILES } from "./emulator/cli/profiles.ts";
import { builtInSuiteFiles } from "./emulator/cli/suiteFiles.ts";
import { bundledScripts } from "./scripts/bundledScripts.ts";

/** Classes and functions keep their names, which show in traces and error messages. */
function minify(name: string, code: string): string {
  const keepNames = { function: true, class: true };
  return minifySync(`${name}.js`, code, { compress: { keepNames }, mangle: { toplevel: true, keepNames } }).code;
}

/** Checks the built-in profiles here, so that the first load needs neither their schema nor its library. */
const checkedProfiles: Plugin = {
  name: "candybar-profiles",
  apply: "build",
  load: (id) =>
    id.endsWith("/emulator/web/profiles.ts") ? `export const PROFILES = ${JSON.stringify(PROFILES)}` : null,
};

/** Compiles the games in `midlets/` just as the command line compiles anyone's, and puts them under `suites/`. */
const suites: Plugin = {
  name: "candybar-suites",
  configureServer(server) {
    server.watcher.on("change", (path) => path.includes("midlets") && server.ws.send({ type: "full-reload" }));
    server.middlewares.use("/suites", (request, response, next) => {
      const text = builtInSuiteFiles().get((request.url ?? "").slice(1));
      if (text === undefined) next();
      else response.setHeader("content-type", "application/json").end(text);
    });
  },
  generateBundle() {
    for (const [name, source] of builtInSuiteFiles(minify))
      this.emitFile({ type: "asset", fileName: `suites/${name}`, source });
  },
};

const site = defineConfig({
  base: "./",
  plugins: [bundledScripts, checkedProfiles, suites],
  worker: { format: "es" },
  build: { outDir: "dist/site", target: "es2023" },
});

const node = defineConfig({
  publicDir: false,
  // Node would take its ES module for CommonJS.
  ssr: { noExternal: ["gifenc"] },
  build: {
    outDir: "dist/node",
    target: "node20",
    rolldownOptions: {
      input: { bin: "emulator/cli/bin.ts", index: "emulator/cli/index.ts", midp: "emulator/midp/index.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? node : site));
