import type { Plugin } from "vite";

/** The parsers of TypeScript, Java and XML, each with the functions of it that we call. */
const STAND_INS: Readonly<Record<string, string>> = {
  sax: "export default { parser: (...args) => real().parser(...args) };",
  acorn: "export const parse = (...args) => real().parse(...args);",
  sucrase: "export const transform = (...args) => real().transform(...args);",
  "@lezer/java": "export const parser = { configure: (options) => real().parser.configure(options) };",
};
/** In the place of the files of cli/onDemand. */
const ON_DEMAND: Readonly<Record<string, string>> = {
  java: `export const javaProjectModule = () => require("../java/JavaProject.ts");`,
  packs: `export const m3gModule = () => require("../../api/packs/m3g/index.ts");
    export function startPacks(packs) { for (const pack of packs) pack.load?.(); }`,
};
const PREFIX = "\0lazy:";

/**
 * Has the build for Node start these packages, the API packs and the Java compiler on first use, since they take megabytes
 * and a JAR needs few of them. A module of ours that is named in a `require` stays in the bundle, and runs at that call.
 */
export const lazyModules: Plugin = {
  name: "candybar-lazy-modules",
  enforce: "pre",
  resolveId: (id) => (Object.hasOwn(STAND_INS, id) ? PREFIX + id : null),
  transform: (code, id) => (id.endsWith("/api/packs/index.ts") ? code.replaceAll("=> import(", "=> require(") : null),
  load(id) {
    const [, file] = /\/cli\/onDemand\/(\w+)\.ts$/.exec(id) ?? [];
    if (file) return ON_DEMAND[file];
    if (!id.startsWith(PREFIX)) return null;
    const name = id.slice(PREFIX.length);
    return `import { createRequire } from "node:module";
      let loaded;
      const real = () => (loaded ??= createRequire(import.meta.url)("${name}"));
      ${STAND_INS[name]}`;
  },
};
