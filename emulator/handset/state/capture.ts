import type { Phone } from "../../api/midp/Phone.ts";
import type { Value } from "../../jvm/declarations/Declaration.ts";
import { KEPT_STRINGS } from "../../jvm/host/keptStrings.ts";
import { CLASS, type Field, JavaClass } from "../../jvm/runtime/JavaClass.ts";
import { Unborn } from "../../jvm/runtime/objects.ts";
import { SuiteClass } from "../../jvm/runtime/SuiteClass.ts";
import { formOf, forms, type RegisteredForm } from "../../kernel/forms.ts";
import { serviceKeys } from "../../kernel/Service.ts";
import { blobOf } from "./blobs.ts";
import { ANY, type FieldType, fieldType } from "./fieldTypes.ts";
import { ABSENT, getField, inheritedLayoutOf, type Layout, layoutOf } from "./Layout.ts";
import { constants, nameOfField } from "./names.ts";
import type { SavedObject, Shape, Slot, Snapshot } from "./Snapshot.ts";

/** Copies a phone between two slices, when all of it is data. The phone is left as it was. */
export function capture(phone: Phone, time: number): Snapshot {
  return phone.enter(() => new Capture(phone).run(time));
}

/** How the objects of one class are written. */
interface Plan {
  readonly shape: number;
  readonly layout: Layout;
  readonly javaFields: readonly Field[];
}

class Capture {
  private readonly indices = new Map<object, number>();
  /** By index: the type of the field in which each object was first met. */
  private readonly types: FieldType[] = [];
  private readonly shapes: Shape[] = [];
  private readonly shapeIndices = new Map<string, number>();
  private readonly plans = new Map<object, Plan>();
  private readonly versions: Record<string, number> = {};
  private readonly blobs: Uint8Array[] = [];
  /** What is saved by name alone. */
  private readonly named = new Map<unknown, string>();

  constructor(private readonly phone: Phone) {
    for (const [name, value] of constants()) this.named.set(value, `constant:${name}`);
    for (const [path, bytes] of phone.suite.resources) this.named.set(bytes, `resource:${path}`);
  }

  run(time: number): Snapshot {
    this.indexOf(this.phone, ANY);
    const services: Record<string, Slot> = {};
    for (const key of serviceKeys()) {
      const instance = key.peek(this.phone);
      if (key.saved && instance !== undefined)
        services[key.saved.id] = this.slotOf(instance, fieldType(key.saved.type));
    }

    const objects: SavedObject[] = [];
    const identityHashes: [number, number][] = [];
    const keptStrings: [number, ...number[]][] = [];
    // The map grows as it is walked, so the longest chain of objects needs no recursion.
    for (const object of this.indices.keys() as Iterable<Value>) {
      const index = objects.length;
      objects.push(this.write(object, this.types[index]));
      if (object.identityHash !== undefined) identityHashes.push([index, object.identityHash]);
      const kept: Map<string, object> | undefined = object[KEPT_STRINGS];
      if (kept) keptStrings.push([index, ...Array.from(kept.values(), (string) => this.indexOf(string, ANY))]);
    }
    const { versions, shapes, blobs } = this;
    return { time, versions, shapes, objects, services, identityHashes, keptStrings, blobs };
  }

  private slotOf(value: unknown, type = ANY): Slot {
    if (typeof value === "number") {
      return Number.isFinite(value) && !Object.is(value, -0) ? value : ["number", value === 0 ? "-0" : `${value}`];
    }
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "object") return [this.indexOf(value, type)];
    if (value === undefined) return ["undefined"];
    if (value === ABSENT) return ["absent"];
    if (typeof value === "bigint") return ["long", `${value}`];
    throw new Error(`A phone that holds a ${typeof value} cannot be saved: ${String(value)}`);
  }

  private indexOf(object: object, type: FieldType): number {
    let index = this.indices.get(object);
    if (index === undefined) {
      index = this.types.push(type) - 1;
      this.indices.set(object, index);
    }
    return index;
  }

  private shapeOf(type: string, javaFields: readonly Field[] = []): number {
    const fields = javaFields.map(nameOfField);
    const key = fields.length > 0 ? `${type} ${fields}` : type;
    let index = this.shapeIndices.get(key);
    if (index === undefined) {
      index = this.shapes.push(fields.length > 0 ? { type, fields } : { type }) - 1;
      this.shapeIndices.set(key, index);
    }
    return index;
  }

  private write(object: Value, type: FieldType): SavedObject {
    const name = this.named.get(object);
    if (name) return [this.shapeOf(name)];
    const prototype = Object.getPrototypeOf(object);
    const plan = this.plans.get(prototype);
    if (plan) return this.writeFields(object, plan);

    if (ArrayBuffer.isView(object)) {
      return [this.shapeOf(`typed:${Reflect.get(object, Symbol.toStringTag)}`), this.blobs.push(blobOf(object)) - 1];
    }
    if (Array.isArray(object)) {
      const arrayClass: JavaClass | undefined = Reflect.get(object, "type");
      return this.writeElements(arrayClass ? `array:${arrayClass.name}` : "list", object, type);
    }
    if (object instanceof Set) return this.writeElements("set", object, type);
    if (object instanceof Map) return this.writeElements("map", [...object].flat(), type);
    if (prototype === Object.prototype) {
      const form = forms.get(type.record ?? "");
      if (!form) return this.writeElements("entries", Object.entries(object).flat(), type);
      return this.writeFields(object, this.plans.get(form) ?? this.planForm(form, form));
    }
    if (object instanceof SuiteClass) {
      const { staticFields, statics, isReady, hasFailed, initialiser } = object;
      return this.writeJava(`class:${object.name}`, [isReady, hasFailed, initialiser], staticFields, statics);
    }
    if (object instanceof JavaClass) return [this.shapeOf(`platform:${object.name}`)];
    if (object instanceof Unborn) {
      const fields = object.type instanceof SuiteClass ? object.type.instanceFields : [];
      const early = fields.filter(({ property }) => `${property}` in object);
      return this.writeJava(`unborn:${object.type.name}`, [object.born], early, object);
    }
    return this.writeFields(object, this.planClass(prototype));
  }

  private planClass(prototype: Value): Plan {
    const javaClass: unknown = prototype[CLASS];
    if (javaClass instanceof SuiteClass) {
      return this.plan(prototype, `java:${javaClass.name}`, inheritedLayoutOf(prototype), javaClass.instanceFields);
    }
    const form = formOf(prototype);
    if (!form) throw new Error(`A phone that holds a ${prototype.constructor.name} cannot be saved: it has no form`);
    return this.planForm(prototype, form);
  }

  private planForm(key: object, form: RegisteredForm): Plan {
    return this.plan(key, `form:${form.id}`, layoutOf(form), []);
  }

  private plan(key: object, type: string, layout: Layout, javaFields: readonly Field[]): Plan {
    for (const { form } of layout.parts) this.versions[form.id] = form.version;
    const plan = { shape: this.shapeOf(type, javaFields), layout, javaFields };
    this.plans.set(key, plan);
    return plan;
  }

  private writeFields(object: Value, { shape, layout, javaFields }: Plan): SavedObject {
    const saved: SavedObject = [shape];
    for (const field of layout.fields) saved.push(this.slotOf(getField(object, field), field.type));
    for (const { property } of javaFields) saved.push(this.slotOf(object[property as string]));
    return saved;
  }

  private writeJava(type: string, first: readonly unknown[], fields: readonly Field[], holder: Value): SavedObject {
    const values = [...first, ...fields.map(({ property }) => holder[property as string])];
    return [this.shapeOf(type, fields), ...values.map((value) => this.slotOf(value))];
  }

  private writeElements(sort: string, elements: Iterable<unknown>, type: FieldType): SavedObject {
    const types = type.collections.get(sort) ?? [ANY];
    const saved: SavedObject = [this.shapeOf(sort)];
    for (const element of elements) saved.push(this.slotOf(element, types[(saved.length - 1) % types.length]));
    return saved;
  }
}
