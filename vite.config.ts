import { defineConfig, minifySync, type Plugin } from "vite";
import { PAGE_POLICY } from "./emulator/cli/policies.ts";
import { builtInSuiteFiles } from "./emulator/cli/suiteFiles.ts";
import { bundledScripts } from "./emulator/tools/bundledScripts.ts";
import { lazyModules } from "./emulator/tools/lazyModules.ts";
import { licenses, notePackages } from "./emulator/tools/licenses.ts";
import { offlineSite } from "./emulator/tools/offlineSite.ts";
import { noteWorkerParts, siteParts } from "./emulator/tools/siteParts.ts";
import { DEFAULT_PROFILE } from "./emulator/web/defaultProfile.ts";

/** Classes and functions keep their names, which show in traces and error messages. */
function minify(name: string, code: string): string {
  const keepNames = { function: true, class: true };
  return minifySync(`${name}.js`, code, { compress: { keepNames }, mangle: { toplevel: true, keepNames } }).code;
}

/** Compiles the games in `midlets/` just as the command line compiles anyone's, and puts them under `suites/`. */
const suites: Plugin = {
  name: "candybar-suites",
  configureServer(server) {
    server.watcher.add("midlets");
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

/** Only in a build, since the development server works with inline styles and a socket. */
const pagePolicy: Plugin = {
  name: "candybar-page-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">`),
};

/** The default handset is checked here, so that the first load need not bring the validator. */
const defaultProfile: Plugin = {
  name: "candybar-default-profile",
  apply: "build",
  enforce: "pre",
  load: (id) =>
    id.endsWith("/web/defaultProfile.ts") ? `export const DEFAULT_PROFILE = ${JSON.stringify(DEFAULT_PROFILE)};` : null,
};

/**
 * WebKit runs a Worker's script a second time if a chunk imports it, and the chunk then has statics of its own. So the
 * script must export nothing, and what it shares goes into a chunk.
 */
const unsharedEntry: Plugin = {
  name: "candybar-unshared-entry",
  options: (options) => ({ ...options, preserveEntrySignatures: "strict" }),
};

/** `sax` asks for Node's streams, which we do not use, and does without them. */
const saxAlone: Plugin = {
  name: "candybar-sax-alone",
  enforce: "pre",
  resolveId: (_id, importer) => (importer?.endsWith("/sax/lib/sax.js") ? "\0nothing" : null),
  load: (id) => (id === "\0nothing" ? "export {};" : null),
};

const site = defineConfig({
  root: "emulator/web",
  base: "./",
  plugins: [
    bundledScripts,
    suites,
    pagePolicy,
    defaultProfile,
    saxAlone,
    notePackages,
    licenses,
    siteParts,
    offlineSite,
  ],
  worker: {
    format: "es",
    plugins: () => [unsharedEntry, saxAlone, notePackages, noteWorkerParts],
    // The Java compiler needs at once the API packs that a phone downloads on demand.
    rolldownOptions: {
      checks: { ineffectiveDynamicImport: false },
      // What `unsharedEntry` moves out stays in one piece. In many, it compresses worse.
      output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } },
    },
  },
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    target: "es2023",
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});

const node = defineConfig({
  publicDir: false,
  plugins: [bundledScripts, lazyModules, notePackages, licenses],
  // Node would take its ES module for CommonJS.
  ssr: { noExternal: ["gifenc"] },
  build: {
    outDir: "dist/node",
    target: "node20",
    rolldownOptions: {
      input: {
        bin: "emulator/cli/bin.ts",
        index: "emulator/cli/index.ts",
        midp: "emulator/api/midp/index.ts",
        m3g: "emulator/api/packs/m3g/index.ts",
        portWorker: "emulator/cli/portWorker.ts",
        surveyWorker: "emulator/cli/surveyWorker.ts",
      },
      // A module that never starts is then never compiled. One odd character in a comment doubles a chunk in memory.
      optimization: { pifeForModuleWrappers: false },
      output: { chunkFileNames: "[name]-[hash].js", comments: false },
    },
  },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? node : site));
