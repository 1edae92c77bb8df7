import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ClassCastException } from "../../../jvm/lang/errors.ts";
import { IllegalArgumentException, IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { isString, textOf } from "../../../jvm/lang/JavaString.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Long } from "../../../jvm/runtime/longs.ts";
import { Vector, type VectorEnumerator } from "../../cldc/util/Vector.ts";
import { UUID } from "./UUID.ts";

type Content = null | boolean | Long | string | UUID | Int8Array | DataElement[];

/** A record is sent as a tree, so one that holds itself would never end. */
const MOST_ELEMENTS = 1000;

export class DataElement {
  static readonly NULL = 0x00;
  static readonly U_INT_1 = 0x08;
  static readonly U_INT_2 = 0x09;
  static readonly U_INT_4 = 0x0a;
  static readonly U_INT_8 = 0x0b;
  static readonly U_INT_16 = 0x0c;
  static readonly INT_1 = 0x10;
  static readonly INT_2 = 0x11;
  static readonly INT_4 = 0x12;
  static readonly INT_8 = 0x13;
  static readonly INT_16 = 0x14;
  static readonly UUID = 0x18;
  static readonly STRING = 0x20;
  static readonly BOOL = 0x28;
  static readonly DATSEQ = 0x30;
  static readonly DATALT = 0x38;
  static readonly URL = 0x40;

  constructor(
    private readonly type: number,
    readonly content: Content,
  ) {
    if (!fits(type, content)) throw new IllegalArgumentException(`that is not a value of type ${type}`);
  }

  getDataType(): number {
    return this.type;
  }

  addElement(element: DataElement): void {
    this.insertElementAt(element, this.getSize());
  }

  insertElementAt(element: DataElement, index: number): void {
    const size = this.getSize();
    notNull(element, "the element");
    if (index < 0 || index > size) throw new IndexOutOfBoundsException(`${index} is not from 0 to ${size}`);
    this.list.splice(index, 0, element);
  }

  getSize(): number {
    return this.list.length;
  }

  removeElement(element: DataElement): boolean {
    const index = this.list.indexOf(notNull(element, "the element"));
    if (index >= 0) this.list.splice(index, 1);
    return index >= 0;
  }

  getLong(): Long {
    return typeof this.content === "number" || typeof this.content === "bigint" ? this.content : this.isNot("a long");
  }

  getBoolean(): boolean {
    return typeof this.content === "boolean" ? this.content : this.isNot("a boolean");
  }

  getValue(): string | UUID | Int8Array | VectorEnumerator {
    const { content } = this;
    if (typeof content === "string" || content instanceof UUID) return content;
    if (content instanceof Int8Array) return content.slice();
    if (!Array.isArray(content)) return this.isNot("an object");
    const vector = new Vector(content.length);
    for (const element of content) vector.addElement(element);
    return vector.elements();
  }

  private get list(): DataElement[] {
    return Array.isArray(this.content) ? this.content : this.isNot("a list");
  }

  private isNot(what: string): never {
    throw new ClassCastException(`an element of type ${this.type} is not ${what}`);
  }
}

function fits(type: number, content: unknown): boolean {
  const { NULL, BOOL, STRING, URL, DATSEQ, DATALT, U_INT_1, U_INT_4, U_INT_8, U_INT_16, INT_1, INT_8, INT_16 } =
    DataElement;
  // The low bits of a number's type give its size.
  const bytes = 1 << (type & 7);
  if (typeof content === "number" || typeof content === "bigint") {
    const value = BigInt(content);
    if (type >= U_INT_1 && type <= U_INT_4) return BigInt.asUintN(8 * bytes, value) === value;
    return type >= INT_1 && type <= INT_8 && BigInt.asIntN(8 * bytes, value) === value;
  }
  if (content instanceof Int8Array)
    return [U_INT_8, U_INT_16, INT_16].some((one) => one === type) && content.length === bytes;
  if (typeof content === "string") return type === STRING || type === URL;
  if (Array.isArray(content)) return type === DATSEQ || type === DATALT;
  if (content instanceof UUID) return type === DataElement.UUID;
  return content === null ? type === NULL : typeof content === "boolean" && type === BOOL;
}

export const sequenceOf = (...elements: DataElement[]) => new DataElement(DataElement.DATSEQ, elements);
export const elementOf = (uuid: UUID) => new DataElement(DataElement.UUID, uuid);
export const childrenOf = (element: DataElement | undefined) =>
  Array.isArray(element?.content) ? element.content : [];

export const holds = (element: DataElement | undefined, uuid: UUID): boolean =>
  uuid.equals(element?.content) || childrenOf(element).some((child) => holds(child, uuid));

/** It shares nothing with the original. */
export function copyOf(element: DataElement, room = { left: MOST_ELEMENTS }): DataElement {
  if (--room.left < 0) throw new IllegalArgumentException(`an attribute may have ${MOST_ELEMENTS} elements`);
  const { content } = element;
  const copy = Array.isArray(content)
    ? content.map((child) => copyOf(child, room))
    : content instanceof UUID
      ? new UUID(`${content}`, false)
      : content instanceof Int8Array
        ? content.slice()
        : content;
  return new DataElement(element.getDataType(), copy);
}

function contentOf(value: unknown): Content {
  if (isString(value)) return textOf(value);
  if (value instanceof Int8Array) return value.slice();
  if (value instanceof UUID) return value;
  throw new IllegalArgumentException("the value is not a String, a UUID or a byte[]");
}

declare({
  host: DataElement,
  java: `class javax.bluetooth.DataElement @api(jsr82)
    new(int, long)
    int getDataType()
    void addElement(DataElement)
    void insertElementAt(DataElement, int)
    int getSize()
    boolean removeElement(DataElement)
    long getLong()
    boolean getBoolean()
    Object getValue()`,
  natives: {
    "new(int)": (Class, type) => new Class(type, type === DataElement.NULL ? null : []),
    "new(boolean)": (Class, value) => new Class(DataElement.BOOL, value),
    "new(int, Object)": (Class, type, value) => new Class(type, contentOf(value)),
  },
  saved: {
    version: 1,
    fields: { type: "int", content: "null|boolean|long|string|javax.bluetooth.UUID|Int8Array|List<DataElement>" },
    check: (element) => fits(element.getDataType(), element.content),
  },
});
