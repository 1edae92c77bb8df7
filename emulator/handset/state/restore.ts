import type { Phone } from "../../api/midp/Phone.ts";
import type { Value } from "../../jvm/declarations/Declaration.ts";
import { hostClassNamed } from "../../jvm/host/HostClass.ts";
import { Unborn } from "../../jvm/runtime/objects.ts";
import { SuiteClass } from "../../jvm/runtime/SuiteClass.ts";
import type { ClassSource, Vm } from "../../jvm/runtime/Vm.ts";
import { Surface } from "../../raster/Surface.ts";
import { newVm } from "../../suite/jar/launchMidlet.ts";
import { arrayFrom } from "./blobs.ts";
import type { Shape, Slot, Snapshot } from "./Snapshot.ts";
import { surroundingsOf } from "./surroundings.ts";
import { CLASSES, CONSTANTS, keyOf, nameOfField, TYPED_ARRAYS } from "./vocabulary.ts";

/** How the objects of one shape come back. */
interface Recipe {
  /** Makes one that is empty but for what it cannot exist without. */
  create(elements: readonly Slot[]): Value;
  /** The properties that the shape's fields go in. */
  readonly keys: readonly PropertyKey[];
  addElements?(object: Value, elements: unknown[]): void;
}

/** Turns a phone that has not run yet into the one in the snapshot. If this throws, that phone is of no use. */
export function restore(phone: Phone, classes: ClassSource, snapshot: Snapshot): void {
  const given = surroundingsOf(phone);
  const vm = newVm(phone, classes);
  const recipes = snapshot.shapes.map((shape) => recipeFor(shape, vm, given, snapshot.blobs));
  const objects = snapshot.objects.map((saved, index) => {
    const { create, keys, addElements } = recipes[saved[0]];
    return index === 0 ? phone : create(addElements ? [] : saved.slice(keys.length + 1));
  });

  const read = (slot: Slot): unknown => {
    if (!Array.isArray(slot)) return slot;
    if (typeof slot[0] === "number") return found(objects[slot[0]], `object ${slot[0]}`);
    return slot[0] === "undefined" ? undefined : slot[0] === "long" ? BigInt(slot[1]) : Number(slot[1]);
  };
  snapshot.objects.forEach((saved, index) => {
    const { keys, addElements } = recipes[saved[0]];
    const object = objects[index];
    for (let at = 0; at < keys.length; at++) object[keys[at]] = read(saved[at + 1]);
    addElements?.(object, saved.slice(keys.length + 1).map(read));
  });
}

function found<Thing>(thing: Thing | undefined, name: string): Thing {
  if (thing === undefined) throw new Error(`it names ${name}, which does not exist`);
  return thing;
}

const COLLECTIONS: Readonly<Record<string, Omit<Recipe, "keys">>> = {
  object: { create: () => ({}) },
  array: {
    create: () => [],
    addElements(array: unknown[], elements) {
      for (const element of elements) array.push(element);
    },
  },
  set: {
    create: () => new Set(),
    addElements(set: Set<unknown>, elements) {
      for (const element of elements) set.add(element);
    },
  },
  map: {
    create: () => new Map(),
    addElements(map: Map<unknown, unknown>, elements) {
      for (let at = 0; at < elements.length; at += 2) map.set(elements[at], elements[at + 1]);
    },
  },
};

function recipeFor({ type, fields }: Shape, vm: Vm, given: Map<string, unknown>, blobs: Snapshot["blobs"]): Recipe {
  if (fields.includes("__proto__")) throw new Error("it has a field that no class has");
  const keys = fields.map(keyOf);
  if (Object.hasOwn(COLLECTIONS, type)) return { ...COLLECTIONS[type], keys };
  const [sort] = type.split(":", 1);
  const name = type.slice(sort.length + 1);
  /** What the host or every phone shares, which a snapshot may point to but never change. */
  const shared = (thing: unknown) => ({ create: () => found(thing, type), keys: [] });

  switch (sort) {
    case "given":
      return shared(given.get(name));
    case "constant":
      return shared(CONSTANTS.get(name));
    case "vm":
      return { create: () => vm, keys };
    case "class": {
      const javaClass = keys.length > 0 ? suiteClass(vm, name) : (hostClassNamed(name) ?? vm.load(name));
      return { create: () => javaClass, keys };
    }
    case "method":
      return { create: ([owner, key]) => found(vm.load(`${owner}`).ownMethod(`${key}`), `${owner}.${key}`), keys: [] };
    case "typed": {
      const Typed = found(new Map(Object.entries(TYPED_ARRAYS)).get(name), type);
      return { create: ([index]) => arrayFrom(found(blobs[Number(index)], `blob ${index}`), Typed), keys };
    }
    case "unborn": {
      const hostClass = hostClassNamed(name);
      return hostClass ? { create: () => new Unborn(hostClass), keys } : javaRecipe(sort, suiteClass(vm, name), fields);
    }
    case "java":
    case "statics":
      return javaRecipe(sort, suiteClass(vm, name), fields);
    case "Surface":
      return { create: () => new Surface(0, 0), keys };
    default: {
      const { prototype } = found(CLASSES.get(type), type);
      return { create: () => Object.create(prototype), keys };
    }
  }
}

function suiteClass(vm: Vm, name: string): SuiteClass {
  const type = vm.load(name);
  return found(type instanceof SuiteClass ? type : undefined, name);
}

function javaRecipe(sort: "java" | "unborn" | "statics", type: SuiteClass, fields: readonly string[]): Recipe {
  const declared = sort === "statics" ? type.staticFields : type.instanceFields;
  const properties = new Map(declared.map((field) => [nameOfField(field), field.property]));
  const keys = fields.map((field) => properties.get(field) ?? keyOf(field));
  if (sort === "statics") return { create: () => type.statics, keys };
  if (sort === "unborn") return { create: () => new Unborn(type), keys };
  return { create: () => (type.isPlain ? type.allocate() : Object.create(type.jsClass.prototype)), keys };
}
