import { defineConfig, minifySync, type Plugin } from "vite";
import { PAGE_POLICY } from "./emulator/cli/policies.ts";
import { PROFILES } from "./emulator/cli/profiles.ts";
import { builtInSuiteFiles } from "./emulator/cli/suiteFiles.ts";
import { bundledScripts } from "./emulator/tools/bundledScripts.ts";
import { licenses, notePackages } from "./emulator/tools/licenses.ts";
import { offlineSite } from "./emulator/tools/offlineSite.ts";
import { modelOf } from "./emulator/web/devices/Model.ts";

/** Classes and functions keep their names, which show in traces and error messages. */
function minify(name: string, code: string): string {
  const keepNames = { function: true, class: true };
  return minifySync(`${name}.js`, code, { compress: { keepNames }, mangle: { toplevel: true, keepNames } }).code;
}

/** Checks the built-in profiles here, so that the first load needs neither their schema nor any but the default. */
const checkedProfiles: Plugin = {
  name: "candybar-profiles",
  apply: "build",
  load(id) {
    if (id.endsWith("/emulator/web/profiles.ts")) return constants({ PROFILES });
    if (!id.endsWith("/emulator/web/models.ts")) return null;
    return constants({ DEFAULT_PROFILE: PROFILES[0], MODELS: PROFILES.map(modelOf) });
  },
};

function constants(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
}

/** Leaves the JPEG decoder out of a Worker until a suite may need it. */
const lateJpeg: Plugin = {
  name: "candybar-late-jpeg",
  enforce: "pre",
  resolveId(id, importer) {
    if (!id.startsWith("jpeg-js/") || !importer?.endsWith("/codecs/jpeg.ts")) return null;
    return this.resolve("../../web/phone/lateJpeg.ts", importer);
  },
};

/** A module is bundled in one piece, so save states get an fflate of their own, or PNG's would bring the compressor. */
const lateDeflate: Plugin = {
  name: "candybar-late-deflate",
  enforce: "pre",
  async resolveId(id, importer) {
    if (id !== "fflate" || !importer?.endsWith("/state/stateFile.ts")) return null;
    return `${(await this.resolve(id, importer))?.id}?late`;
  },
};

/** The site's own games keep their images as plain files, so their resources tell. */
function markIfWithoutJpeg(text: string): string {
  const suite = JSON.parse(text);
  // How every JPEG begins, in base64.
  const isWithoutJpeg =
    suite.resources && !Object.values<string>(suite.resources).some((file) => file.startsWith("/9j/"));
  return JSON.stringify({ ...suite, isWithoutJpeg });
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
      this.emitFile({ type: "asset", fileName: `suites/${name}`, source: markIfWithoutJpeg(source) });
  },
};

/** Only in a build, since the development server works with inline styles and a socket. */
const pagePolicy: Plugin = {
  name: "candybar-page-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">`),
};

const site = defineConfig({
  root: "emulator/web",
  base: "./",
  plugins: [bundledScripts, checkedProfiles, suites, pagePolicy, notePackages, licenses, offlineSite],
  worker: { format: "es", plugins: () => [lateJpeg, lateDeflate, notePackages] },
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    target: "es2023",
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});

const node = defineConfig({
  publicDir: false,
  plugins: [notePackages, licenses],
  // Node would take its ES module for CommonJS.
  ssr: { noExternal: ["gifenc"] },
  build: {
    outDir: "dist/node",
    target: "node20",
    rolldownOptions: {
      input: { bin: "emulator/cli/bin.ts", index: "emulator/cli/index.ts", midp: "emulator/api/midp/index.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? node : site));
