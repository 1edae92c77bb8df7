import type { Phone } from "../../api/midp/Phone.ts";
import type { Value } from "../../jvm/declarations/Declaration.ts";
import { KEPT_STRINGS } from "../../jvm/host/keptStrings.ts";
import { JavaString } from "../../jvm/lang/JavaString.ts";
import { SuiteClass } from "../../jvm/runtime/SuiteClass.ts";
import type { ClassSource } from "../../jvm/runtime/Vm.ts";
import { describeType } from "../../jvm/verifier/types.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { formOf, forms } from "../../kernel/forms.ts";
import { serviceKeys } from "../../kernel/Service.ts";
import { newVm } from "../../suite/jar/launchMidlet.ts";
import { isSoundActivity } from "./callChecks.ts";
import { ANY, type FieldType, fieldType } from "./fieldTypes.ts";
import { isJavaObject, JAVA_TYPES, JavaTypes } from "./JavaTypes.ts";
import { ABSENT, type Layout, setField } from "./Layout.ts";
import { type Recipe, recipeFor } from "./recipes.ts";
import { refuse } from "./refuse.ts";
import type { Slot, Snapshot } from "./Snapshot.ts";

/**
 * Turns the current phone, which has not been started, into the one in the snapshot, and trusts nothing in that. If this
 * throws, the phone is of no use.
 */
export function restore(phone: Phone, classes: ClassSource, snapshot: Snapshot): void {
  newVm(phone, classes);
  new Restoration(phone, snapshot, JAVA_TYPES.set(phone, new JavaTypes(classes))).run();
}

/** What is read in place of a value that is not of its field's type. */
const MISFIT = Symbol("misfit");
const BEING_CREATED = Symbol("being created");

const COLLECTIONS = new Map<string, () => object>([
  ["list", () => []],
  ["set", () => new Set()],
  ["map", () => new Map()],
  ["entries", () => ({})],
]);

class Restoration {
  /** By index. An object is made when it is first referred to, and filled in its turn. */
  private readonly objects: Value[];
  private readonly recipes: Recipe[] = [];
  private readonly elementTypes = new Map<number, readonly FieldType[]>();
  private readonly unfilled: number[] = [];
  private readonly laidOut: [object: object, layout: Layout][] = [];
  private readonly accessorCalls: (() => void)[] = [];

  constructor(
    private readonly phone: Phone,
    private readonly snapshot: Snapshot,
    private readonly javaTypes: JavaTypes,
  ) {
    this.objects = new Array(snapshot.objects.length).fill(undefined);
  }

  run(): void {
    const { phone, snapshot } = this;
    for (const [id, version] of Object.entries(snapshot.versions)) {
      if (version > (forms.get(id)?.version ?? Infinity)) refuse(`its ${id} was saved by a newer Candybar`);
    }
    if (this.typeAt(0) !== `form:${formOf(Object.getPrototypeOf(phone))?.id}`) refuse("it holds no phone");
    this.objects[0] = phone;
    this.unfilled.push(0);
    this.readServices();
    for (const [index, hash] of snapshot.identityHashes) this.javaObjectAt(index).identityHash = hash;
    const kept = snapshot.keptStrings.map((indices) => indices.map((index) => this.javaObjectAt(index)));
    for (const index of this.unfilled) this.fill(index);

    for (const [holder, ...strings] of kept) {
      if (!strings.every((string) => string instanceof JavaString)) refuse("it keeps as a string what is not one");
      holder[KEPT_STRINGS] = new Map(strings.map((string) => [string.text, string]));
    }
    for (const call of this.accessorCalls) call();
    this.forEachForm((object, { derived }) => !derived || Boolean(Object.assign(object, derived(object))));
    this.forEachForm((object, { check }) => (check?.(object) ?? true) && isSoundActivity(object));
  }

  private readServices(): void {
    const { phone } = this;
    const slots = new Map(Object.entries(this.snapshot.services));
    for (const key of serviceKeys()) {
      if (!key.saved) continue;
      const { id, type } = key.saved;
      const slot = slots.get(id);
      const instance = slot === undefined ? key.peek(phone) : this.read(slot, fieldType(type));
      if (instance === MISFIT || (instance === undefined && !key.create))
        refuse(`its service "${id}" is missing or damaged`);
      if (instance !== undefined) key.set(phone, instance);
      slots.delete(id);
    }
    for (const id of slots.keys()) refuse(`it names the service "${id}", which does not exist`);
  }

  /** Refuses the state unless `holds` is true of each object and each of its forms. */
  private forEachForm(holds: (object: object, form: Layout["form"]) => boolean): void {
    for (const [object, { parts }] of this.laidOut) {
      for (const { form } of parts) if (!attempt(() => holds(object, form))) refuse(`its ${form.id} does not add up`);
    }
  }

  private typeAt(index: number): string {
    const shape = this.snapshot.shapes[this.snapshot.objects[index]?.[0]];
    return shape ? shape.type : refuse(`it refers to object ${index}, which is missing or damaged`);
  }

  private recipeAt(index: number): Recipe {
    const { shapes, objects, blobs } = this.snapshot;
    const [shape] = objects[index];
    this.recipes[shape] ??= recipeFor(shapes[shape], this.phone, blobs);
    return this.recipes[shape];
  }

  private javaObjectAt(index: number): Value {
    const object = this.read([index], ANY);
    return isJavaObject(object) && Object.isExtensible(object) ? object : refuse(`its object ${index} is not Java's`);
  }

  private read(slot: Slot, type: FieldType): unknown {
    if (Array.isArray(slot) && typeof slot[0] === "number") return this.readReference(slot[0], type);
    const value = primitiveOf(slot);
    if (value === ABSENT) return type.mayBeAbsent ? value : MISFIT;
    return type.tests.some((test) => test(value)) ? value : MISFIT;
  }

  private readReference(index: number, type: FieldType): unknown {
    const sort = this.typeAt(index);
    const newCollection = COLLECTIONS.get(sort);
    if (newCollection) {
      const types = type.collections.get(sort);
      const settled = this.elementTypes.get(index);
      if (!types || settled?.some((other, at) => other !== types[at])) return MISFIT;
      if (settled) return this.objects[index];
      this.elementTypes.set(index, types);
      return this.adopt(index, newCollection());
    }
    const recipe = this.recipeAt(index);
    const object = this.objects[index] ?? this.make(index, recipe);
    if (object === BEING_CREATED) return MISFIT;
    const form = recipe.layout?.form;
    const fits = form && !form.prototype ? form.id === type.record : type.tests.some((test) => test(object));
    return fits ? object : MISFIT;
  }

  private make(index: number, recipe: Recipe): Value {
    const { layout, title } = recipe;
    const create = layout?.form.create;
    if (!layout || !create) return this.adopt(index, recipe.allocate(this.snapshot.objects[index].slice(1, 2)));
    const values = {};
    this.objects[index] = BEING_CREATED;
    this.fillFields(index, values, recipe);
    this.objects[index] = attempt(() => create(values)) ?? refuse(`its ${title} does not add up`);
    this.laidOut.push([this.objects[index], layout]);
    return this.objects[index];
  }

  private adopt(index: number, object: object): object {
    this.objects[index] = object;
    this.unfilled.push(index);
    return object;
  }

  private fill(index: number): void {
    const object = this.objects[index];
    const types = this.elementTypes.get(index);
    if (types) {
      this.fillCollection(index, object, types);
      return;
    }
    const recipe = this.recipeAt(index);
    const { fields, element, layout, title } = recipe;
    if (fields) this.fillFields(index, object, recipe);
    if (layout) this.laidOut.push([object, layout]);
    if (!element) return;
    const saved = this.snapshot.objects[index];
    for (let at = 1; at < saved.length; at++) object.push(this.readJava(saved[at], element, title));
  }

  private fillFields(index: number, object: Value, { title, layout, fields = [], javaFields = [] }: Recipe): void {
    const slots = this.snapshot.objects[index].slice(1);
    if (layout) this.upgrade(slots, layout);
    if (slots.length !== fields.length + javaFields.length) refuse(`its ${title} has the wrong number of fields`);
    fields.forEach((field, at) => {
      const { key, type, accessor } = field;
      const value = this.read(slots[at], type);
      if (value === MISFIT)
        refuse(`field ${typeof key === "string" ? key : at + 1} of its ${title} is not ${type.text}`);
      if (accessor) this.accessorCalls.push(() => accessor.set(this.objects[index], value as never));
      else setField(object, field, value);
    });
    const holder = object instanceof SuiteClass ? object.statics : object;
    javaFields.forEach(({ property, descriptor }, at) => {
      holder[property as string] = this.readJava(slots[fields.length + at], descriptor, title);
    });
  }

  private upgrade(slots: Slot[], { parts }: Layout): void {
    for (const { form, start } of parts) {
      const version = this.snapshot.versions[form.id] ?? 1;
      if (version === form.version) continue;
      const values = slots.splice(start);
      (form.upgrade ?? refuse(`its ${form.id} is of version ${version}, which cannot be read`))(values, version);
      slots.push(...values);
    }
  }

  private readJava(slot: Slot, descriptor: string, title: string): unknown {
    const value = this.read(slot, ANY);
    if (this.javaTypes.fits(value, descriptor)) return value;
    return refuse(`its ${title} holds something else in the place of a value of type ${describeType(descriptor)}`);
  }

  private fillCollection(index: number, collection: Value, types: readonly FieldType[]): void {
    const slots = this.snapshot.objects[index].slice(1);
    const values = slots.map((slot, at) => this.read(slot, types[at % types.length]));
    if (values.includes(MISFIT) || values.length % types.length !== 0) {
      refuse(`a collection of ${types.map(({ text }) => text).join(" and ")} holds something else`);
    }
    for (let at = 0; at < values.length; at += types.length) {
      if (Array.isArray(collection)) collection.push(values[at]);
      else if (collection instanceof Set) collection.add(values[at]);
      else if (collection instanceof Map) collection.set(values[at], values[at + 1]);
      else {
        const property = { value: values[at + 1], enumerable: true, writable: true, configurable: true };
        Object.defineProperty(collection, values[at] as string, property);
      }
    }
  }
}

function primitiveOf(slot: Slot): unknown {
  if (typeof slot !== "object" || slot === null) return slot;
  const [tag, text] = Array.isArray(slot) ? slot : [];
  if (tag === "undefined") return undefined;
  if (tag === "absent") return ABSENT;
  if (tag === "number" && typeof text === "string") return Number(text);
  if (tag === "long" && typeof text === "string" && /^-?\d{1,20}$/.test(text)) return BigInt(text);
  return refuse("it holds a value of no known sort");
}

/** A form's own code may stumble over an object whose neighbours do not add up. That counts as its answer. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof BadInput) throw error;
    return undefined;
  }
}
