import { fromBase64 } from "@exodus/bytes/base64.js";
import { STATICS } from "../../api/midp/Heap.ts";
import * as midp from "../../api/midp/index.ts";
import { Phone } from "../../api/midp/Phone.ts";
import type { Suite } from "../../api/midp/Suite.ts";
import { MidletMistake } from "../../kernel/MidletMistake.ts";
import { M3G_MODULE, MIDP_MODULE } from "./apiModules.ts";
import { HOOKS, ModuleHooks } from "./ModuleHooks.ts";
import { PHONE_GLOBALS, phoneGlobals } from "./phoneGlobals.ts";

export interface CompiledModule {
  /** CommonJS, with the lines where the TypeScript had them. */
  readonly code: string;
  /** For each file that it imports, as written, the key of that module. */
  readonly imports: Readonly<Record<string, string>>;
}

/** A compiled TypeScript suite, as plain JSON. */
export interface SuiteSource {
  readonly attributes: readonly (readonly [string, string])[];
  /** The key of the module whose default export is the MIDlet. */
  readonly entry: string;
  readonly modules: Readonly<Record<string, CompiledModule>>;
  readonly jarSize?: number;
  /** In base64, by path. */
  readonly resources: Readonly<Record<string, string>>;
}

export const codeOf = ({ modules }: SuiteSource) => Object.values(modules).map(({ code }) => code);

type Exports = Record<string, unknown>;
type ModuleBody = (launch: Launch) => (exports: Exports, require: (specifier: string) => Exports) => void;

/** What the modules of one launch share, under the names by which their code reaches it. */
type Launch = ReturnType<typeof phoneGlobals> & { [HOOKS]: ModuleHooks };

/** A plain copy is quicker to read from than a module namespace, and frozen it cannot carry state between phones. */
const api: Exports = Object.freeze({ ...midp });

/** The modules that a host need load only for a suite that `usesM3g` or `usesElementary`. */
interface Libraries {
  readonly m3g?: Exports;
  readonly elementary?: Pick<Math, "pow" | "sin" | "cos">;
}

/** Makes a suite whose modules run afresh at each launch, so that every phone has statics of its own. */
export function linkSuite(source: SuiteSource, { m3g, elementary }: Libraries = {}): Suite {
  const apis = new Map([[MIDP_MODULE, api]]);
  if (m3g) apis.set(M3G_MODULE, Object.freeze({ ...m3g }));
  const bodies = new Map<string, ModuleBody>();

  function load(key: string, loaded: Map<string, Exports>, launch: Launch): Exports {
    const known = loaded.get(key);
    if (known) return known;
    const { code, imports } = source.modules[key];
    const body = bodies.get(key) ?? evaluate(key, code);
    const exports: Exports = {};
    bodies.set(key, body);
    loaded.set(key, exports);
    body(launch)(exports, (specifier) => apis.get(specifier) ?? load(imports[specifier], loaded, launch));
    STATICS.current().push(exports);
    return exports;
  }

  return {
    attributes: new Map(source.attributes),
    resources: new Map(Object.entries(source.resources).map(([path, text]) => [path, fromBase64(text)])),
    jarSize: source.jarSize,
    createMIDlet() {
      const phone = Phone.current();
      const launch = { ...phoneGlobals(phone, elementary), [HOOKS]: new ModuleHooks(phone, elementary ?? Math) };
      const main = load(source.entry, new Map(), launch).default;
      if (!isMidletClass(main)) {
        throw new MidletMistake(`the default export of ${source.entry} must be a class that extends MIDlet`);
      }
      new main();
    },
  };
}

function isMidletClass(value: unknown): value is new () => midp.MIDlet {
  return typeof value === "function" && value.prototype instanceof midp.MIDlet;
}

/** Unlike `new Function`, this adds no lines above the code, so a stack trace points into the author's file. */
function evaluate(key: string, code: string): ModuleBody {
  // The globals belong to an outer function, so that the code may declare a `Date` of its own.
  const head = `({ ${[...PHONE_GLOBALS, HOOKS]} }) => function (exports, require) {`;
  // biome-ignore lint/security/noGlobalEval: running the author's own code is the purpose
  return globalThis.eval(`(${head}${code}\n})\n//# sourceURL=${encodeURI(key)}`);
}
