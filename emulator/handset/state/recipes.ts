import type { Phone } from "../../api/midp/Phone.ts";
import { ACCESS } from "../../jvm/classfile/ClassFile.ts";
import { dotted } from "../../jvm/classfile/descriptors.ts";
import type { Value } from "../../jvm/declarations/Declaration.ts";
import { hostClassNamed } from "../../jvm/host/HostClass.ts";
import { ArrayClass, tagArray } from "../../jvm/runtime/arrays.ts";
import type { Field, JavaClass } from "../../jvm/runtime/JavaClass.ts";
import { currentVm } from "../../jvm/runtime/loaded.ts";
import { Unborn } from "../../jvm/runtime/objects.ts";
import { SuiteClass } from "../../jvm/runtime/SuiteClass.ts";
import { forms } from "../../kernel/forms.ts";
import { arrayFrom } from "./blobs.ts";
import { fieldType, TYPED_ARRAYS } from "./fieldTypes.ts";
import { inheritedLayoutOf, type Layout, layoutOf, type SavedField } from "./Layout.ts";
import { constants, nameOfField } from "./names.ts";
import { refuse } from "./refuse.ts";
import type { Shape, Slot, Snapshot } from "./Snapshot.ts";

/** How the objects of one shape come back. Their slots are the `fields`, then the `javaFields`, or else elements. */
export interface Recipe {
  /** For messages. */
  readonly title: string;
  /** Makes one that is empty but for what it cannot exist without. */
  allocate(slots: readonly Slot[]): Value;
  readonly layout?: Layout;
  readonly fields?: readonly SavedField[];
  readonly javaFields?: readonly Field[];
  /** The descriptor of the elements of a Java array. */
  readonly element?: string;
}

const lacks = (name: string) => refuse(`it names ${name}, which does not exist`);

const plainFields = (types: Record<string, string>): SavedField[] =>
  Object.entries(types).map(([key, type]) => ({ path: [], key, type: fieldType(type), accessor: undefined }));

/** For any shape but a collection's, whose meaning comes from the field that holds it. */
export function recipeFor({ type, fields: names = [] }: Shape, phone: Phone, blobs: Snapshot["blobs"]): Recipe {
  const [sort] = type.split(":", 1);
  const name = type.slice(sort.length + 1);
  const title = dotted(name);
  /** What the host or every phone shares, which a snapshot may point to but never change. */
  const shared = (thing: object | undefined) => (thing ? { title, allocate: () => thing } : lacks(title));

  switch (sort) {
    case "constant":
      return shared(constants().get(name));
    case "resource":
      return shared(phone.suite.resources.get(name));
    case "platform":
      return shared(name[0] === "[" ? load(name) : hostClassNamed(name));
    case "typed": {
      const Typed = TYPED_ARRAYS.get(name) ?? lacks(title);
      const allocate = ([index]: readonly Slot[]) => {
        const blob = typeof index === "number" ? blobs[index] : undefined;
        if (!blob || blob.length % Typed.BYTES_PER_ELEMENT !== 0) refuse("an array has lost its contents");
        return arrayFrom(blob, Typed);
      };
      return { title, allocate };
    }
    case "array": {
      const arrayClass = load(name);
      if (!(arrayClass instanceof ArrayClass) || arrayClass.typed) return lacks(`an array of the type ${title}`);
      return { title: `array ${title}`, allocate: () => tagArray(arrayClass, []), element: name.slice(1) };
    }
    case "class": {
      const javaClass = suiteClass(name);
      const fields = plainFields({ isReady: "boolean", hasFailed: "boolean", initialiser: "KernelThread|null?" });
      return { title, allocate: () => javaClass, fields, javaFields: allOf(javaClass.staticFields, names, title) };
    }
    case "unborn": {
      const javaClass = load(name);
      const javaFields = someOf(javaClass instanceof SuiteClass ? javaClass.instanceFields : [], names);
      return { title, allocate: () => new Unborn(javaClass), fields: plainFields({ born: "Object?" }), javaFields };
    }
    case "java": {
      const javaClass = suiteClass(name);
      const { prototype } = javaClass.jsClass;
      if (javaClass.file.access & ACCESS.interface) refuse(`it holds an instance of the interface ${title}`);
      const layout = inheritedLayoutOf(prototype);
      const allocate = () => (javaClass.isPlain ? javaClass.allocate() : blank(prototype));
      return {
        title,
        allocate,
        layout,
        fields: layout.fields,
        javaFields: allOf(javaClass.instanceFields, names, title),
      };
    }
    case "form": {
      const form = forms.get(name) ?? lacks(title);
      const layout = layoutOf(form);
      const allocate = () => {
        if (form.isAbstract) refuse(`it holds a ${title}, of which there can be none`);
        return form.prototype ? blank(form.prototype) : {};
      };
      return { title, allocate, layout, fields: layout.fields };
    }
    default:
      return lacks(`the sort of object "${type}"`);
  }
}

/** An exception must be a real one, whose `message` and `stack` are not among its fields. */
const blank = (prototype: object): object =>
  prototype instanceof Error ? Object.setPrototypeOf(new Error(""), prototype) : Object.create(prototype);

const load = (name: string): JavaClass => currentVm().tryToLoad(name) ?? lacks(`the class ${dotted(name)}`);

function suiteClass(name: string): SuiteClass {
  const type = load(name);
  return type instanceof SuiteClass ? type : lacks(`the JAR's own ${dotted(name)}`);
}

function someOf(declared: readonly Field[], names: readonly string[]): Field[] {
  // An obfuscator may declare one field twice.
  const left = new Map<string, Field[]>();
  for (const field of declared) left.set(nameOfField(field), [...(left.get(nameOfField(field)) ?? []), field]);
  return names.map((name) => left.get(name)?.shift() ?? lacks(`the field ${name}`));
}

function allOf(declared: readonly Field[], names: readonly string[], title: string): Field[] {
  return names.length < declared.length ? refuse(`it lacks a field of ${title}`) : someOf(declared, names);
}
