import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { saveAs, saveRecordAs } from "../../../kernel/forms.ts";
import { WRITE } from "../../midp/io/schemes.ts";
import { Phone } from "../../midp/Phone.ts";
import { addToBook, type Place, replaceInBook, requireCategoryName } from "./book.ts";
import type { Content, Data, Value } from "./Content.ts";
import { FieldFullException, PIMException } from "./exceptions.ts";
import { CLASSES, constantsOf, EXTENDED, type Field, mostValuesOf, PREFERRED, requireField, TYPES } from "./fields.ts";
import { asDate, type RepeatRule } from "./RepeatRule.ts";

/** An item's list. */
export interface Owner {
  /** Throws unless it is open, and for that use. */
  requireUse(mode: number): void;
}

type Strings = readonly (string | null)[];

/** A copy of a contact, an event or a to-do, which `commit` puts back. */
export abstract class Item {
  private isChanged: boolean;

  constructor(
    readonly content: Content,
    public list: Owner | null,
    public place?: Place,
  ) {
    this.isChanged = !place;
  }

  getPIMList(): Owner | null {
    return this.list;
  }

  isModified(): boolean {
    return this.isChanged;
  }

  commit(): void {
    if (!this.list) throw new PIMException("the item belongs to no list");
    this.list.requireUse(WRITE);
    this.content.set("REVISION", toSecond(Phone.current().date));
    if (this.place) replaceInBook(this.place, this.content);
    else this.place = addToBook(this.content);
    this.isChanged = false;
  }

  getFields(): number[] {
    return [...this.content.values.keys()].sort((a, b) => a - b);
  }

  countValues(field: number): number {
    return this.valuesOf(field).length;
  }

  getAttributes(field: number, index: number): number {
    return this.valueAt(field, index).attributes;
  }

  removeValue(field: number, index: number): void {
    this.valueAt(field, index);
    this.keep(this.toChange(field), this.valuesOf(field).toSpliced(index, 1));
  }

  getBinary(field: number, index: number): Int8Array {
    return (this.valueAt(field, index, TYPES.BINARY).data as Int8Array).slice();
  }

  addBinary(field: number, attributes: number, value: Int8Array, offset: number, length: number): void {
    this.put(TYPES.BINARY, field, undefined, attributes, partOf(value, offset, length));
  }

  setBinary(field: number, index: number, attributes: number, value: Int8Array, offset: number, length: number): void {
    this.put(TYPES.BINARY, field, index, attributes, partOf(value, offset, length));
  }

  getDate(field: number, index: number): Data {
    return this.valueAt(field, index, TYPES.DATE).data;
  }

  addDate(field: number, attributes: number, value: number | bigint): void {
    this.put(TYPES.DATE, field, undefined, attributes, toSecond(value));
  }

  setDate(field: number, index: number, attributes: number, value: number | bigint): void {
    this.put(TYPES.DATE, field, index, attributes, toSecond(value));
  }

  getInt(field: number, index: number): Data {
    return this.valueAt(field, index, TYPES.INT).data;
  }

  addInt(field: number, attributes: number, value: number): void {
    this.put(TYPES.INT, field, undefined, attributes, value);
  }

  setInt(field: number, index: number, attributes: number, value: number): void {
    this.put(TYPES.INT, field, index, attributes, value);
  }

  getString(field: number, index: number): Data {
    return this.valueAt(field, index, TYPES.STRING).data;
  }

  addString(field: number, attributes: number, value: string): void {
    this.put(TYPES.STRING, field, undefined, attributes, notNull(value, "the value"));
  }

  setString(field: number, index: number, attributes: number, value: string): void {
    this.put(TYPES.STRING, field, index, attributes, notNull(value, "the value"));
  }

  getBoolean(field: number, index: number): Data {
    return this.valueAt(field, index, TYPES.BOOLEAN).data;
  }

  addBoolean(field: number, attributes: number, value: boolean): void {
    this.put(TYPES.BOOLEAN, field, undefined, attributes, value);
  }

  setBoolean(field: number, index: number, attributes: number, value: boolean): void {
    this.put(TYPES.BOOLEAN, field, index, attributes, value);
  }

  getStringArray(field: number, index: number): Strings {
    return [...(this.valueAt(field, index, TYPES.STRING_ARRAY).data as Strings)];
  }

  addStringArray(field: number, attributes: number, value: Strings): void {
    this.put(TYPES.STRING_ARRAY, field, undefined, attributes, Array.from(notNull(value, "the value")));
  }

  setStringArray(field: number, index: number, attributes: number, value: Strings): void {
    this.put(TYPES.STRING_ARRAY, field, index, attributes, Array.from(notNull(value, "the value")));
  }

  getCategories(): string[] {
    return [...this.content.categories];
  }

  addToCategory(category: string): void {
    if (this.content.categories.includes(requireCategoryName(notNull(category, "the category")))) return;
    this.content.categories.push(category);
    this.isChanged = true;
  }

  removeFromCategory(category: string): void {
    const at = this.content.categories.indexOf(notNull(category, "the category"));
    if (at >= 0) this.content.categories.splice(at, 1);
    this.isChanged ||= at >= 0;
  }

  maxCategories(): number {
    return -1;
  }

  getPreferredIndex(field: number): number {
    return this.valuesOf(field).findIndex(({ attributes }) => attributes & PREFERRED);
  }

  getRepeat(): RepeatRule | null {
    return this.content.repeat?.copy() ?? null;
  }

  setRepeat(value: RepeatRule | null): void {
    this.content.repeat = value?.copy();
    this.isChanged = true;
  }

  private valuesOf(field: number, type?: number): Value[] {
    return this.content.values.get(requireField(this.content.kind, field, type).id) ?? [];
  }

  private valueAt(field: number, index: number, type?: number): Value {
    const value = this.valuesOf(field, type)[index];
    if (!value) throw new IndexOutOfBoundsException(`field ${field} has no value ${index}`);
    return value;
  }

  private toChange(id: number, type?: number): Field {
    const field = requireField(this.content.kind, id, type);
    const isThePhones = this.place && (field.name === "UID" || field.name === "REVISION");
    if (isThePhones) throw new IllegalArgumentException(`${field.name} is read-only once the item is in a list`);
    return field;
  }

  /** With no index, it adds. */
  private put(type: number, id: number, index: number | undefined, wanted: number, data: Data): void {
    const field = this.toChange(id, type);
    if (!fits(field, data)) throw new IllegalArgumentException(`that is not a value for ${field.name}`);
    const attributes = wanted & field.attributes;
    // Only one value is the preferred one.
    const values = this.valuesOf(id).map((old) => ({ ...old, attributes: old.attributes & ~(attributes & PREFERRED) }));
    if (index !== undefined) this.valueAt(id, index);
    else if (values.length >= mostValuesOf(field)) throw new FieldFullException(`${field.name} is full`, id);
    values[index ?? values.length] = { attributes, data };
    this.keep(field, values);
  }

  private keep({ id }: Field, values: Value[]): void {
    if (values.length > 0) this.content.values.set(id, values);
    else this.content.values.delete(id);
    this.isChanged = true;
  }
}

const toSecond = (date: number | bigint) => Math.floor(asDate(date) / 1000) * 1000;

function fits({ name, elements }: Field, data: Data): boolean {
  if (Array.isArray(data)) return data.length === elements.length && data.some((part) => part !== null);
  if (name === "CLASS") return Object.values<Data>(CLASSES).includes(data);
  return name !== "PRIORITY" || /^\d$/.test(String(data));
}

function partOf(bytes: Int8Array, offset: number, length: number): Int8Array {
  if (offset < 0 || length <= 0 || offset >= notNull(bytes, "the value").length) {
    throw new IllegalArgumentException(`there are no bytes at ${offset} to ${offset + length}`);
  }
  return bytes.slice(offset, offset + length);
}

export const ITEM_CLASSES = {
  contact: class Contact extends Item {},
  event: class Event extends Item {},
  toDo: class ToDo extends Item {},
};

const accessors = (name: string, type: string, more = "") => `
  ${type} get${name}(int, int)
  void add${name}(int, int, ${type}${more})
  void set${name}(int, int, int, ${type}${more})`;

declare({
  host: { ...TYPES, ATTR_NONE: 0, EXTENDED_FIELD_MIN_VALUE: EXTENDED, EXTENDED_ATTRIBUTE_MIN_VALUE: EXTENDED },
  java: `interface javax.microedition.pim.PIMItem @api(jsr75)
    PIMList getPIMList()
    void commit() throws PIMException
    boolean isModified()
    int[] getFields()
    ${accessors("Binary", "byte[]", ", int, int")}
    ${accessors("Date", "long")}
    ${accessors("Int", "int")}
    ${accessors("String", "String")}
    ${accessors("Boolean", "boolean")}
    ${accessors("StringArray", "String[]")}
    int countValues(int)
    void removeValue(int, int)
    int getAttributes(int, int)
    void addToCategory(String) throws PIMException
    void removeFromCategory(String)
    String[] getCategories()
    int maxCategories()`,
});

for (const [kind, name, members] of [
  ["contact", "Contact", "int getPreferredIndex(int)"],
  ["event", "Event", "RepeatRule getRepeat()\nvoid setRepeat(RepeatRule)"],
  ["toDo", "ToDo", ""],
] as const) {
  const full = `javax.microedition.pim.${name}`;
  declare({ host: constantsOf(kind), java: `interface ${full} extends PIMItem @api(jsr75)\n${members}` });
  declare({ host: ITEM_CLASSES[kind], java: `private class candybar.Pim${name} implements ${full}` });
}

saveAs("Pim.Item", Item, {
  version: 1,
  isAbstract: true,
  fields: { content: "Pim.Content", list: "Pim.List|null", place: "Pim.Place?", isChanged: "boolean" },
});

saveRecordAs("Pim.Place", { version: 1, fields: { file: "string", uid: "string" } });
