import type { Plugin } from "vite";

/** The imports and comments that a file begins with. What looks like an import further down may be in a string. */
const HEADER = /^(?:(?:import |\/[/*]| ?\*).*\n|\n)*/;
/** Once its types are stripped, each import stands on a line of its own. */
const NAMED_IMPORT = /^import \{([^}]*)\} from ("[^"]+");$/gm;

/**
 * Vitest turns each use of an import into a call of a getter, which makes the emulator's inner loops several times slower.
 * This reads each once, into a constant. That is safe while no import is in a cycle and no export is reassigned.
 */
export const boundImports: Plugin = {
  name: "candybar-bound-imports",
  enforce: "post",
  transform: {
    filter: { id: /\/(emulator|midlets)\/[^?]*\.ts$/ },
    handler(code) {
      // No line has moved.
      return { code: code.replace(HEADER, (header) => header.replace(NAMED_IMPORT, bind)), map: null };
    },
  },
};

function bind(_statement: string, names: string, from: string, at: number): string {
  return `import * as $module${at} from ${from}; const {${names.replaceAll(" as ", ": ")}} = $module${at};`;
}
