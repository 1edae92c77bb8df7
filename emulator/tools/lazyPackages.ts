import type { Plugin } from "vite";

/** The parsers of TypeScript and Java, each with the functions of it that we call. */
const STAND_INS: Readonly<Record<string, string>> = {
  acorn: "export const parse = (...args) => real().parse(...args);",
  sucrase: "export const transform = (...args) => real().transform(...args);",
  "@lezer/java": "export const parser = { configure: (options) => real().parser.configure(options) };",
};
const PREFIX = "\0lazy:";

/** Has the build for Node load these packages on first use, since they take megabytes and a JAR needs none of them. */
export const lazyPackages: Plugin = {
  name: "candybar-lazy-packages",
  enforce: "pre",
  resolveId: (id) => (Object.hasOwn(STAND_INS, id) ? PREFIX + id : null),
  load(id) {
    if (!id.startsWith(PREFIX)) return null;
    const name = id.slice(PREFIX.length);
    return `import { createRequire } from "node:module";
      let loaded;
      const real = () => (loaded ??= createRequire(import.meta.url)("${name}"));
      ${STAND_INS[name]}`;
  },
};
