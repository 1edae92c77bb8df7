import { M3G_MODULE, MIDP_MODULE } from "./apiModules.ts";
import { CompileError } from "./CompileError.ts";
import { compileModule, readModule } from "./compileModule.ts";
import type { SuiteSource } from "./linkSuite.ts";

export { CompileError } from "./CompileError.ts";
export { lineOf } from "./lineOf.ts";

const FILE = "Main.ts";

/** Compiles a MIDlet that is one file, such as the editor's text. `name` is its `MIDlet-Name`. */
export function compileSource(text: string, name = "Playground"): SuiteSource {
  const module = readModule(text, FILE);
  for (const line of module.specifiers.values()) {
    throw new CompileError(FILE, line, `this MIDlet is one file, and can import only ${MIDP_MODULE} and ${M3G_MODULE}`);
  }
  return {
    attributes: [
      ["MIDlet-Name", name],
      ["MIDlet-Vendor", "Unknown"],
    ],
    entry: FILE,
    modules: { [FILE]: { code: compileModule(module, [module]), imports: {} } },
    resources: {},
  };
}
