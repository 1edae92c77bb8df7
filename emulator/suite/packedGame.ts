import { utf8fromStringLoose, utf8toString } from "@exodus/bytes/utf8.js";
import * as v from "valibot";
import { BadInput } from "../kernel/BadInput.ts";
import { isBase64 } from "../kernel/isBase64.ts";
import { isPacked, PACKED_START } from "./isPacked.ts";
import type { SuiteSource } from "./typescript/linkSuite.ts";

export const PACKED_EXTENSION = ".midlet";

const VERSION = 1;
const MOST_MEBIBYTES = 16;
const MOST_FILES = 5000;
const MOST_ATTRIBUTES = 500;
const LONGEST_NAME = 200;

/** As pairs, since an object would lose a file that is called `constructor`. */
const byName = <Value extends v.GenericSchema>(value: Value, most: number) =>
  v.pipe(
    v.custom<unknown[]>((items) => Array.isArray(items) && items.length <= most, `it must list ${most} at most`),
    v.array(v.tuple([v.string(), value])),
  );

const schema = v.object({
  attributes: byName(v.string(), MOST_ATTRIBUTES),
  entry: v.string(),
  modules: byName(v.object({ code: v.string(), imports: v.record(v.string(), v.string()) }), MOST_FILES),
  resources: byName(v.pipe(v.string(), v.check(isBase64, "it is not base64")), MOST_FILES),
  jarSize: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
});

export function checkPackedSize(size: number, fileName: string): void {
  if (size > MOST_MEBIBYTES * 2 ** 20)
    throw new BadInput(`${fileName} is larger than the limit of ${MOST_MEBIBYTES} MB for a packed game`);
}

/** A TypeScript suite as one file. Throws a `BadInput` for one that could not be read back. */
export function packGame({ attributes, entry, modules, resources, jarSize }: SuiteSource, fileName: string) {
  const lists = { modules: Object.entries(modules), resources: Object.entries(resources) };
  const fields = JSON.stringify({ version: VERSION, attributes, entry, jarSize, ...lists });
  const bytes = utf8fromStringLoose(`${PACKED_START},${fields.slice(1)}\n`);
  readPackedGame(bytes, fileName);
  return bytes;
}

/** Runs none of the game's code. Throws a `BadInput` that names the fault. */
export function readPackedGame(bytes: Uint8Array, fileName: string): SuiteSource {
  checkPackedSize(bytes.length, fileName);
  if (!isPacked(bytes)) throw new BadInput(`${fileName} is not a game that candybar build has packed`);
  const damaged = (fault: string) => new BadInput(`${fileName} is damaged: ${fault}`);
  let data: { version?: unknown };
  try {
    data = JSON.parse(utf8toString(bytes).trimStart());
  } catch {
    throw damaged("it is cut short, or is not JSON");
  }
  if (typeof data.version === "number" && data.version > VERSION)
    throw new BadInput(`${fileName} needs a newer Candybar: its format is version ${data.version}`);
  if (data.version !== VERSION) throw damaged("it has no version");
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (!success) throw damaged(`at ${v.getDotPath(issues[0])?.slice(0, 80)}, ${issues[0].message.slice(0, 80)}`);

  const modules = Object.fromEntries(output.modules);
  const named = [output.entry, ...output.modules.flatMap(([, { imports }]) => Object.values(imports))];
  const missing = named.find((key) => !Object.hasOwn(modules, key));
  if (missing !== undefined) throw damaged(`it lacks its module ${missing.slice(0, 80)}`);
  const attributes = new Map(output.attributes);
  for (const key of ["MIDlet-Name", "MIDlet-Vendor"]) {
    const { length } = attributes.get(key) ?? "";
    if (length === 0 || length > LONGEST_NAME)
      throw new BadInput(`${fileName} must have a ${key} of 1 to ${LONGEST_NAME} characters`);
  }
  return { ...output, modules, resources: Object.fromEntries(output.resources) };
}
