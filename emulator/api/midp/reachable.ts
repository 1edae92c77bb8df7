import { JavaString } from "../../jvm/lang/JavaString.ts";
import { internal } from "../../kernel/internal.ts";
import { Kernel } from "../../kernel/Kernel.ts";
import { Shared } from "../../kernel/Shared.ts";
import { Surface } from "../../raster/Surface.ts";

/** How many bytes each sort of value takes. */
export interface Scale {
  string(text: string): number;
  /** For a Java string that is an object of its own. Without this, equal texts count once. */
  copy?(text: string): number;
  image(surface: Surface): number;
  array(array: ArrayBufferView): number;
  /** Undefined for an object that is neither counted nor followed. */
  object(object: object, slots: number): number | undefined;
}

/** The bytes of all that the roots lead to, or some number over `enough`. What only a closure holds cannot be seen. */
export function weighReachable(roots: readonly unknown[], scale: Scale, enough = Infinity): number {
  const reached = new Set(roots);
  let bytes = 0;
  for (const value of reached) {
    if (bytes > enough) break;
    if (typeof value === "string") bytes += scale.string(value);
    else if (value instanceof JavaString) {
      if (scale.copy) bytes += scale.copy(value.text);
      else reached.add(value.text);
    } else if (value instanceof Surface) bytes += scale.image(value);
    else if (ArrayBuffer.isView(value)) bytes += scale.array(value);
    else if (typeof value === "function") for (const field of Object.values(value)) reached.add(field);
    else if (typeof value === "object" && value !== null && !(value instanceof Kernel || value instanceof Shared)) {
      const fields = fieldsOf(value);
      const weight = scale.object(value, fields.length);
      if (weight === undefined) continue;
      bytes += weight;
      for (const field of fields) if (typeof field !== "number") reached.add(field);
    }
  }
  return bytes;
}

function fieldsOf(object: object): readonly unknown[] {
  if (Array.isArray(object)) return object;
  if (object instanceof Map) return [...object.keys(), ...object.values()];
  if (object instanceof Set) return [...object];
  const fields = [
    ...Object.values(object),
    ...privateGettersOf(Object.getPrototypeOf(object)).map((get) => get.call(object)),
  ];
  return internal in object ? [...fields, object[internal]] : fields;
}

type Getter = () => unknown;
const privateGetters = new WeakMap<object, readonly Getter[]>();

/** A compiled suite has a getter named `"#x"` for each field `#x`. */
function privateGettersOf(prototype: object | null): readonly Getter[] {
  if (!prototype) return [];
  let getters = privateGetters.get(prototype);
  if (!getters) {
    const members = Object.entries(Object.getOwnPropertyDescriptors(prototype));
    const own = members.flatMap(([name, { get }]) => (get && name.startsWith("#") ? [get] : []));
    getters = [...own, ...privateGettersOf(Object.getPrototypeOf(prototype))];
    privateGetters.set(prototype, getters);
  }
  return getters;
}
