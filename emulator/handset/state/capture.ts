import type { Phone } from "../../api/midp/Phone.ts";
import type { Value } from "../../jvm/declarations/Declaration.ts";
import { KEPT_STRINGS } from "../../jvm/host/keptStrings.ts";
import { CLASS, JavaClass, Method } from "../../jvm/runtime/JavaClass.ts";
import { LOADER } from "../../jvm/runtime/loaded.ts";
import { Unborn } from "../../jvm/runtime/objects.ts";
import { SuiteClass } from "../../jvm/runtime/SuiteClass.ts";
import type { Vm } from "../../jvm/runtime/Vm.ts";
import { internal } from "../../kernel/internal.ts";
import { blobOf } from "./blobs.ts";
import type { SavedObject, Shape, Slot, Snapshot } from "./Snapshot.ts";
import { surroundingsOf } from "./surroundings.ts";
import { CLASSES, CONSTANTS, INTERNAL, nameOfField } from "./vocabulary.ts";

const TYPES = new Map([...CLASSES].map(([type, { prototype }]) => [prototype as object, type]));

/** An object as a snapshot will have it, with its values still live. */
interface Description {
  readonly type: string;
  readonly fields?: readonly string[];
  readonly values?: readonly unknown[];
  readonly elements?: Iterable<unknown>;
}

/** Copies a phone between two slices, when all of it is data. The phone is left as it was. */
export function capture(phone: Phone, time: number): Snapshot {
  return new Capture(phone).run(time);
}

class Capture {
  private readonly indices = new Map<object, number>();
  private readonly shapes: Shape[] = [];
  private readonly shapesByType = new Map<string, number[]>();
  private readonly blobs: Uint8Array[] = [];
  /** What is saved by name alone. */
  private readonly named = new Map<unknown, string>();
  private readonly owners = new Map<object, SuiteClass>();
  private readonly fieldNames = new Map<JavaClass, Map<string | undefined, string>>();

  constructor(private readonly phone: Phone) {
    for (const [name, value] of CONSTANTS) this.named.set(value, `constant:${name}`);
    for (const [name, value] of surroundingsOf(phone)) this.named.set(value, `given:${name}`);
    for (const type of (LOADER.peek(phone) as Vm | undefined)?.classes.values() ?? [])
      this.owners.set(type.statics, type);
  }

  run(time: number): Snapshot {
    const objects: SavedObject[] = [];
    this.slotOf(this.phone);
    // The map grows as it is walked, so the longest chain of objects needs no recursion.
    for (const object of this.indices.keys()) {
      const { type, fields = [], values = [], elements = [] } = this.describe(object);
      const saved: SavedObject = [this.shapeOf(type, fields)];
      for (const value of values) saved.push(this.slotOf(value));
      for (const element of elements) saved.push(this.slotOf(element));
      objects.push(saved);
    }
    return { time, shapes: this.shapes, objects, blobs: this.blobs };
  }

  private slotOf(value: unknown): Slot {
    if (typeof value === "number") {
      return Number.isFinite(value) && !Object.is(value, -0) ? value : ["number", value === 0 ? "-0" : `${value}`];
    }
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (value === undefined) return ["undefined"];
    if (typeof value === "bigint") return ["long", `${value}`];
    if (typeof value !== "object")
      throw new Error(`A phone that holds a ${typeof value} cannot be saved: ${String(value)}`);
    let index = this.indices.get(value);
    if (index === undefined) {
      index = this.indices.size;
      this.indices.set(value, index);
    }
    return [index];
  }

  private shapeOf(type: string, fields: readonly string[]): number {
    const candidates = this.shapesByType.get(type) ?? [];
    const known = candidates.find((index) => {
      const other = this.shapes[index].fields;
      return other.length === fields.length && other.every((field, at) => field === fields[at]);
    });
    if (known !== undefined) return known;
    this.shapesByType.set(type, [...candidates, this.shapes.length]);
    return this.shapes.push({ type, fields }) - 1;
  }

  private describe(object: Value): Description {
    const name = this.named.get(object);
    if (name) return { type: name };
    if (ArrayBuffer.isView(object)) {
      const type = `typed:${Reflect.get(object, Symbol.toStringTag)}`;
      return { type, ...pick(object, ["identityHash"]), elements: [this.blobs.push(blobOf(object)) - 1] };
    }
    if (Array.isArray(object)) return { type: "array", ...pick(object, ["type", "identityHash"]), elements: object };
    if (object instanceof Map) return { type: "map", elements: [...object].flat() };
    if (object instanceof Set) return { type: "set", elements: object };
    if (object instanceof Method) return { type: "method", elements: [object.owner.name, object.key] };
    if (object instanceof SuiteClass) return { type: `class:${object.name}`, ...pick(object, CLASS_STATE) };
    if (object instanceof JavaClass) return { type: `class:${object.name}` };
    if (object === LOADER.peek(this.phone)) return { type: "vm", ...pick(object, ["classes", "mirrors"]) };
    return this.describeFields(object);
  }

  private describeFields(object: Value): Description {
    const keys = Object.keys(object);
    if (object instanceof Error) keys.push(...["message", "stack"].filter((key) => !keys.includes(key)));
    const values = keys.map((key) => object[key]);
    const owner = this.owners.get(object);
    const javaClass = owner ?? (object instanceof Unborn ? object.type : object[CLASS]);
    const names = javaClass instanceof SuiteClass ? this.namesOf(javaClass, owner !== undefined) : undefined;
    const fields = names ? keys.map((key) => names.get(key) ?? key) : keys;
    if (internal in object) {
      fields.push(INTERNAL);
      values.push(object[internal]);
    }

    if (KEPT_STRINGS in object) {
      fields.push("(strings)");
      values.push(object[KEPT_STRINGS]);
    }

    const prototype = Object.getPrototypeOf(object);
    if (object instanceof Unborn) return { type: `unborn:${javaClass.name}`, fields, values };
    const sort = owner ? "statics" : "java";
    const type = names ? `${sort}:${javaClass.name}` : prototype === Object.prototype ? "object" : TYPES.get(prototype);
    if (!type) throw new Error(`${object.constructor.name} is not among the classes that a phone is saved with`);
    return { type, fields, values };
  }

  /** The Java name of each property that the compiler made. */
  private namesOf(type: SuiteClass, isStatic: boolean): Map<string | undefined, string> {
    const known = isStatic ? undefined : this.fieldNames.get(type);
    if (known) return known;
    const fields = isStatic ? type.staticFields : type.instanceFields;
    const names = new Map(fields.map((field) => [field.property, nameOfField(field)]));
    if (!isStatic) this.fieldNames.set(type, names);
    return names;
  }
}

const CLASS_STATE = ["isReady", "hasFailed", "initialiser", "statics"];

function pick(object: Value, wanted: readonly string[]): Pick<Description, "fields" | "values"> {
  const fields = wanted.filter((key) => object[key] !== undefined);
  return { fields, values: fields.map((key) => object[key]) };
}
