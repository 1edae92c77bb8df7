import { BooleanBox, IntegerBox } from "../../cldc/lang/boxes.ts";
import { Hashtable } from "../../cldc/util/Hashtable.ts";

type Plain = string | number | boolean | Int8Array;

function boxed(value: Plain): unknown {
  if (typeof value === "boolean") return value ? BooleanBox.TRUE : BooleanBox.FALSE;
  return typeof value === "number" ? new IntegerBox(value) : value;
}

/** What TypeScript is given as a `Map`, Java is given as this. */
export function hashtableOf(entries: ReadonlyMap<Plain, Plain>): Hashtable {
  const table = new Hashtable();
  for (const [key, value] of entries) table.put(boxed(key), boxed(value));
  return table;
}
