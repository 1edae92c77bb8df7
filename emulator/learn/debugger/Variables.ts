import { Box } from "../../api/cldc/lang/boxes.ts";
import { TextBuffer } from "../../api/cldc/lang/StringBuffer.ts";
import { formatDouble, formatSingle } from "../../api/cldc/lang/text/numerals.ts";
import { Hashtable } from "../../api/cldc/util/Hashtable.ts";
import { Vector } from "../../api/cldc/util/Vector.ts";
import type { Value } from "../../jvm/declarations/Declaration.ts";
import { isString, textOf } from "../../jvm/lang/JavaString.ts";
import { ArrayClass } from "../../jvm/runtime/arrays.ts";
import type { Field } from "../../jvm/runtime/JavaClass.ts";
import { isSuiteClass, type LoadedClass } from "../../jvm/runtime/loaded.ts";
import { born, classOf, Unborn } from "../../jvm/runtime/objects.ts";

export interface Variable {
  readonly name: string;
  /** As Java would write it, or else the class of the object. */
  readonly value: string;
  /** For `Halt.open`, if there is more inside. */
  readonly handle?: number;
}

const LONGEST_TEXT = 200;
/** A longer array is shown in ranges. */
const MOST_ELEMENTS = 100;
const OBJECT = "Ljava/lang/Object;";
const ELEMENT_NAMES: Readonly<Record<string, string>> = {
  ...{ Z: "boolean", B: "byte", C: "char", S: "short" },
  ...{ I: "int", J: "long", F: "float", D: "double" },
};

const quoted = (text: string) => JSON.stringify(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);

function simpleNameOf(name: string): string {
  if (name[0] !== "[") return name.slice(name.lastIndexOf("/") + 1);
  const element = name.slice(1);
  return `${ELEMENT_NAMES[element] ?? simpleNameOf(element[0] === "[" ? element : element.slice(1, -1))}[]`;
}

function spell(descriptor: string, value: Value): string {
  if (descriptor === "Z") return `${value !== 0}`;
  if (descriptor === "C") return `'${quoted(String.fromCharCode(value)).slice(1, -1)}'`;
  return descriptor === "F" ? formatSingle(value) : descriptor === "D" ? formatDouble(value) : `${value}`;
}

/** Shows Java's values, a level at a time. It runs none of the MIDlet's code, not even a `toString`. */
export class Variables {
  private readonly lists: (() => Variable[])[] = [];

  handleFor(list: () => Variable[]): number {
    return this.lists.push(list) - 1;
  }

  open(handle: number): Variable[] {
    return this.lists.at(handle)?.() ?? [];
  }

  describe(name: string, descriptor: string, given: Value): Variable {
    const value = born(given);
    if (descriptor in ELEMENT_NAMES || value === null) return { name, value: spell(descriptor, value) };
    if (isString(value)) return { name, value: quoted(textOf(value)) };
    if (value instanceof Unborn) return { name, value: `${simpleNameOf(value.type.name)}, not yet constructed` };
    const type = classOf(value);
    const title = simpleNameOf(type.name);
    if (value instanceof TextBuffer) return { name, value: `${title} ${quoted(value.toString())}` };
    if (value instanceof Box) return { name, value: `${title} ${value.value}` };
    if (type instanceof ArrayClass) {
      const handle = this.handleFor(() => this.elements(value, type.name.slice(1), 0, value.length));
      return { name, value: title.replace("[]", `[${value.length}]`), handle };
    }
    const fields = isSuiteClass(type) ? type.instanceFields : [];
    const isCollection = value instanceof Vector || value instanceof Hashtable;
    if (fields.length === 0 && !isCollection) return { name, value: title };
    const handle = this.handleFor(() => [...this.fields(value, fields), ...this.contents(value)]);
    return { name, value: isCollection ? `${title} of ${value.size()}` : title, handle };
  }

  staticsOf({ name, statics, staticFields }: LoadedClass): Variable[] {
    if (staticFields.length === 0) return [];
    return [
      { name: "static", value: simpleNameOf(name), handle: this.handleFor(() => this.fields(statics, staticFields)) },
    ];
  }

  private fields(holder: Value, fields: readonly Field[]): Variable[] {
    return fields.map(({ name, descriptor, property = "" }) => this.describe(name, descriptor, holder[property]));
  }

  private contents(collection: Value): Variable[] {
    if (collection instanceof Vector) return this.elements(collection.elementData, OBJECT, 0, collection.elementCount);
    if (!(collection instanceof Hashtable)) return [];
    const pairs: Variable[] = [];
    for (const entries = collection.keys(); entries.hasMoreElements() && pairs.length < MOST_ELEMENTS; ) {
      const { key, value } = entries.nextEntry();
      pairs.push(this.describe(this.describe("", OBJECT, key).value, OBJECT, value));
    }
    return pairs;
  }

  private elements(array: Value, descriptor: string, start: number, end: number): Variable[] {
    let span = 1;
    while (span * MOST_ELEMENTS < end - start) span *= MOST_ELEMENTS;
    return Array.from({ length: Math.ceil((end - start) / span) }, (_, index) => {
      const from = start + index * span;
      if (span === 1) return this.describe(`[${from}]`, descriptor, array[from]);
      const to = Math.min(from + span, end);
      return {
        name: `[${from}…${to - 1}]`,
        value: "",
        handle: this.handleFor(() => this.elements(array, descriptor, from, to)),
      };
    });
  }
}
