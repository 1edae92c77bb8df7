import type { Literal, MemberRef } from "../../../jvm/classfile/ConstantPool.ts";
import { encodeModifiedUtf8 } from "../../../jvm/classfile/modifiedUtf8.ts";
import { refuse } from "../Diagnostic.ts";
import { DOUBLE, FLOAT, type Type, type Value } from "../model/types.ts";
import type { Span } from "../SourceFile.ts";
import { append, type Bytes, u2, u4 } from "./bytes.ts";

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
  private readonly bytes: number[] = [];
  private readonly texts = new Map<string, number>();
  /** The other constants, each by its tag and the one or two numbers in it, or by a string if they are wider. */
  private readonly indices = new Map<number | string, number>();
  private readonly literals: Literal[] = [];
  private readonly members: MemberRef[] = [];
  private size = 1;

  /** `at` is the class's name. */
  constructor(private readonly at: Span) {}

  addText(text: string, at = this.at): number {
    let index = this.texts.get(text);
    if (index === undefined) {
      const bytes = encodeModifiedUtf8(text);
      if (bytes.length > MAX_U2) refuse(at, "a string or a name is too long for a class file");
      index = this.add(TAG.text, [u2(bytes.length), bytes]);
      this.texts.set(text, index);
    }
    return index;
  }

  addClass(name: string): number {
    const index = this.addLink(TAG.class, this.addText(name));
    this.literals[index] ??= { tag: "class", value: name };
    return index;
  }

  addType(type: Type): number {
    return this.addClass(type.kind === "class" ? type.name : type.descriptor);
  }

  addValue(value: Value, type: Type, at: Span): number {
    const literal = literalOf(value, type);
    const index =
      typeof value === "string" ? this.addLink(TAG.string, this.addText(value, at)) : this.addNumber(literal);
    this.literals[index] = literal;
    return index;
  }

  addMember(tag: "field" | "method" | "interfaceMethod", member: MemberRef): number {
    const pair = this.addLink(TAG.pair, this.addText(member.name), this.addText(member.descriptor));
    const index = this.addLink(TAG[tag], this.addClass(member.owner), pair);
    this.members[index] = member;
    return index;
  }

  attribute(name: string, content: Bytes): Bytes {
    const flat: number[] = [];
    append(content, flat);
    return [u2(this.addText(name)), u4(flat.length), flat];
  }

  className(index: number): string {
    return String(this.literal(index).value);
  }

  literal(index: number): Literal {
    return this.literals[index];
  }

  member(index: number): MemberRef {
    return this.members[index];
  }

  toBytes(): Bytes {
    return [u2(this.size), this.bytes];
  }

  /** A constant that only points to others. */
  private addLink(tag: number, first: number, second = 0): number {
    const key = (second * 0x10000 + first) * 0x10 + tag;
    const index = this.indices.get(key) ?? this.add(tag, second ? [u2(first), u2(second)] : u2(first));
    this.indices.set(key, index);
    return index;
  }

  private addNumber(literal: Literal): number {
    const { tag, value } = literal;
    const key = tag + (Object.is(value, -0) ? "-0" : value);
    const index = this.indices.get(key) ?? this.add(TAG[tag], bitsOf(literal), tag === "J" || tag === "D" ? 2 : 1);
    this.indices.set(key, index);
    return index;
  }

  private add(tag: number, content: Bytes, slots = 1): number {
    this.bytes.push(tag);
    append(content, this.bytes);
    this.size += slots;
    if (this.size > MAX_U2) refuse(this.at, "too many constants for one class; split it");
    return this.size - slots;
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
