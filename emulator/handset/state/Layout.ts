import { type Fields, type Form, formOf, type RegisteredForm } from "../../kernel/forms.ts";
import { type FieldType, fieldType } from "./fieldTypes.ts";

type Key = string | symbol;
type Holder = Record<Key, unknown>;

/** One slot of a saved object. */
export interface SavedField {
  /** The nested objects that lead to it. */
  readonly path: readonly Key[];
  readonly key: Key;
  readonly type: FieldType;
  readonly accessor: NonNullable<Form["accessors"]>[string] | undefined;
}

/** What a property that does not exist reads as. */
export const ABSENT = Symbol("absent");

/** The slots of a class: those of its forms, from its furthest ancestor's to its own. */
export class Layout {
  readonly fields: SavedField[] = [];
  /** Each form, and where its own slots begin. */
  readonly parts: { readonly form: RegisteredForm; readonly start: number }[] = [];

  constructor(readonly form: RegisteredForm) {
    for (const part of form.prototype ? formsAlong(form.prototype) : [form]) {
      this.parts.push({ form: part, start: this.fields.length });
      this.add(part, part.fields ?? {}, []);
    }
  }

  private add(form: Form, fields: Fields, path: readonly Key[]): void {
    for (const key of Reflect.ownKeys(fields)) {
      const type = fields[key];
      if (typeof type !== "string") {
        this.add(form, type, [...path, key]);
        continue;
      }
      const narrowed = this.fields.findIndex((other) => other.key === key && other.path.length + path.length === 0);
      const accessor = typeof key === "string" ? form.accessors?.[key] : undefined;
      this.fields[narrowed < 0 ? this.fields.length : narrowed] = { path, key, type: fieldType(type), accessor };
    }
  }
}

function formsAlong(prototype: object | null): RegisteredForm[] {
  return prototype ? formsAlong(Object.getPrototypeOf(prototype)).concat(formOf(prototype) ?? []) : [];
}

const layouts = new Map<RegisteredForm, Layout>();

export function layoutOf(form: RegisteredForm): Layout {
  const layout = layouts.get(form) ?? new Layout(form);
  layouts.set(form, layout);
  return layout;
}

/** For a class of a JAR's: the layout of its nearest ancestor from the platform. */
export const inheritedLayoutOf = (prototype: object): Layout =>
  layoutOf(formsAlong(prototype).at(-1) as RegisteredForm);

export function getField(object: object, { path, key, type, accessor }: SavedField): unknown {
  if (accessor) return accessor.get(object);
  let holder = object as Holder;
  for (const step of path) holder = holder[step] as Holder;
  return type.mayBeAbsent && !(key in holder) ? ABSENT : holder[key];
}

export function setField(object: object, { path, key }: SavedField, value: unknown): void {
  let holder = object as Holder;
  for (const step of path) {
    holder[step] ??= {};
    holder = holder[step] as Holder;
  }
  if (value !== ABSENT) holder[key] = value;
}
