import type { Literal, MemberRef } from "../../../jvm/classfile/ConstantPool.ts";
import { encodeModifiedUtf8 } from "../../../jvm/classfile/modifiedUtf8.ts";
import { refuse } from "../Diagnostic.ts";
import { DOUBLE, FLOAT, type Type, type Value } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import { type Bytes, flatten, lengthOf, u2, u4 } from "./bytes.ts";

const TAG = {
  text: 1,
  I: 3,
  F: 4,
  J: 5,
  D: 6,
  class: 7,
  string: 8,
  field: 9,
  method: 10,
  interfaceMethod: 11,
  pair: 12,
};
const MAX_U2 = 0xffff;

/** The constant pool of one class. What adds a constant returns its index. The verifier reads them back by that. */
export class PoolWriter {
  private readonly entries: Bytes[] = [];
  private readonly indices = new Map<string, number>();
  private readonly literals = new Map<number, Literal>();
  private readonly members = new Map<number, MemberRef>();
  private size = 1;

  /** `at` is the class's name. */
  constructor(private readonly at: Span) {}

  addText(text: string, at = this.at): number {
    return this.add(`text ${text}`, () => {
      const bytes = new Uint8Array(encodeModifiedUtf8(text).buffer);
      if (bytes.length > MAX_U2) refuse(at, "a string or a name is too long for a class file");
      return [TAG.text, u2(bytes.length), bytes];
    });
  }

  addClass(name: string): number {
    const index = this.add(`class ${name}`, () => [TAG.class, u2(this.addText(name))]);
    this.literals.set(index, { tag: "class", value: name });
    return index;
  }

  addType(type: Type): number {
    return this.addClass(type.kind === "class" ? type.name : type.descriptor);
  }

  addValue(value: Value, type: Type, at: Span): number {
    const literal = literalOf(value, type);
    const { tag } = literal;
    const content = () => (typeof value === "string" ? u2(this.addText(value, at)) : bitsOf(literal));
    const key = `${tag} ${Object.is(value, -0) ? "-0" : literal.value}`;
    const index = this.add(key, () => [TAG[tag], content()], tag === "J" || tag === "D" ? 2 : 1);
    this.literals.set(index, literal);
    return index;
  }

  addMember(tag: "field" | "method" | "interfaceMethod", member: MemberRef): number {
    const { owner, name, descriptor } = member;
    const pair = () =>
      this.add(`pair ${name} ${descriptor}`, () => [TAG.pair, u2(this.addText(name)), u2(this.addText(descriptor))]);
    const index = this.add(`${tag} ${owner} ${name} ${descriptor}`, () => [
      TAG[tag],
      u2(this.addClass(owner)),
      u2(pair()),
    ]);
    this.members.set(index, member);
    return index;
  }

  attribute(name: string, content: Bytes): Bytes {
    return [u2(this.addText(name)), u4(lengthOf(content)), content];
  }

  className(index: number): string {
    return String(this.literal(index).value);
  }

  literal(index: number): Literal {
    return this.literals.get(index) as Literal;
  }

  member(index: number): MemberRef {
    return this.members.get(index) as MemberRef;
  }

  toBytes(): Uint8Array {
    return flatten([u2(this.size), this.entries]);
  }

  private add(key: string, write: () => Bytes, slots = 1): number {
    const known = this.indices.get(key);
    if (known !== undefined) return known;
    this.entries.push(write());
    const index = this.size;
    this.size += slots;
    if (this.size > MAX_U2) refuse(this.at, "too many constants for one class; split it");
    this.indices.set(key, index);
    return index;
  }
}

function literalOf(value: Value, type: Type): Literal {
  if (typeof value === "string") return { tag: "string", value };
  if (typeof value === "bigint") return { tag: "J", value };
  return { tag: type === FLOAT ? "F" : type === DOUBLE ? "D" : "I", value: Number(value) };
}

function bitsOf({ tag, value }: Literal): Bytes {
  if (tag === "I") return u4(value);
  const view = new DataView(new ArrayBuffer(tag === "F" ? 4 : 8));
  if (tag === "J") view.setBigInt64(0, value);
  // Engines differ in the bits of a NaN.
  else if (Number.isNaN(value)) view.setUint16(0, tag === "F" ? 0x7fc0 : 0x7ff8);
  else if (tag === "F") view.setFloat32(0, value);
  else view.setFloat64(0, Number(value));
  return new Uint8Array(view.buffer);
}
