import { CompileError } from "./CompileError.ts";
import { compileModule } from "./compileModule.ts";
import { MIDP_MODULE, type SuiteSource } from "./linkSuite.ts";

export { CompileError } from "./CompileError.ts";
export { lineOf } from "./lineOf.ts";

const FILE = "Main.ts";

/** Compiles a MIDlet that is one file, such as the editor's text. `name` is its `MIDlet-Name`. */
export function compileSource(text: string, name = "Playground"): SuiteSource {
  const { code, specifiers } = compileModule(text, FILE);
  if (specifiers.length > 0) {
    const line = text.slice(0, text.indexOf(specifiers[0])).split("\n").length;
    throw new CompileError(FILE, line, `this MIDlet is one file, and can import only ${MIDP_MODULE}`);
  }
  return {
    attributes: [
      ["MIDlet-Name", name],
      ["MIDlet-Vendor", "Unknown"],
    ],
    entry: FILE,
    modules: { [FILE]: { code, imports: {} } },
    resources: {},
  };
}
