import * as v from "valibot";
import { BadInput } from "../../kernel/BadInput.ts";
import type { Cause } from "../../lab/causes.ts";
import { readText, writeOutput } from "../files.ts";

const FORMAT = "candybar-baseline";

const baseline = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    version: v.literal(1, "it is from a newer Candybar"),
    causes: v.array(v.string()),
  }),
);

/** The ids of the causes that a port is known to have. */
export function readBaseline(path: string): Set<string> {
  const result = v.safeParse(baseline, readText(path), { abortEarly: true });
  if (result.success) return new Set(result.output.causes);
  throw new BadInput(`${path} is not a baseline that --save-baseline wrote: ${result.issues[0].message}`);
}

export function writeBaseline(path: string, causes: readonly Cause[]): void {
  const ids = causes.map(({ id }) => id).sort();
  writeOutput(path, `${JSON.stringify({ format: FORMAT, version: 1, causes: ids }, null, 2)}\n`);
}
