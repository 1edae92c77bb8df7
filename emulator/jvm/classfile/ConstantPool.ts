import { ClassFormatError } from "../lang/errors.ts";
import type { ByteReader } from "./ByteReader.ts";
import { decodeModifiedUtf8 } from "./modifiedUtf8.ts";

export type Literal =
  | { readonly tag: "I" | "F" | "D"; readonly value: number }
  | { readonly tag: "J"; readonly value: bigint }
  | { readonly tag: "string" | "class"; readonly value: string };

export interface MemberRef {
  readonly owner: string;
  readonly name: string;
  readonly descriptor: string;
}

type Entry =
  | Exclude<Literal, { value: string }>
  | { readonly tag: "text"; readonly start: number; readonly end: number; text: string | undefined }
  | { readonly tag: "string" | "class"; readonly index: number }
  | { readonly tag: "field" | "method" | "nameAndType"; readonly first: number; readonly second: number }
  | { readonly tag: "unused" };

/** An entry is checked only when it is used, since obfuscators leave junk in the rest. */
export class ConstantPool {
  private readonly entries: Entry[] = [{ tag: "unused" }];
  private readonly bytes: Uint8Array;

  constructor(reader: ByteReader) {
    this.bytes = reader.bytes;
    for (const count = reader.u2(); this.entries.length < count; ) {
      const entry = readEntry(reader);
      this.entries.push(entry);
      if (entry.tag === "J" || entry.tag === "D") this.entries.push({ tag: "unused" });
    }
  }

  text(index: number): string {
    const entry = this.entries[index];
    if (entry?.tag !== "text") throw wrongEntry(index, "text");
    entry.text ??= decodeModifiedUtf8(this.bytes, ClassFormatError, entry.start, entry.end);
    return entry.text;
  }

  className(index: number): string {
    const entry = this.entries[index];
    if (entry?.tag !== "class") throw wrongEntry(index, "a class");
    return this.text(entry.index);
  }

  literal(index: number): Literal {
    const entry = this.entries[index];
    if (entry && "value" in entry) return entry;
    if (!entry || !("index" in entry)) throw wrongEntry(index, "a value");
    return { tag: entry.tag, value: this.text(entry.index) };
  }

  member(index: number, tag: "field" | "method"): MemberRef {
    const entry = this.entries[index];
    const names = entry?.tag === tag ? this.entries[entry.second] : undefined;
    if (entry?.tag !== tag || names?.tag !== "nameAndType") throw wrongEntry(index, `a ${tag}`);
    return { owner: this.className(entry.first), name: this.text(names.first), descriptor: this.text(names.second) };
  }

  /** The indices of the entries of one sort, for studying a class without running it. */
  indicesOf(tag: Entry["tag"]): number[] {
    const indices: number[] = [];
    for (let index = 0; index < this.entries.length; index++) if (this.entries[index]?.tag === tag) indices.push(index);
    return indices;
  }
}

const wrongEntry = (index: number, wanted: string) => new ClassFormatError(`constant ${index} is not ${wanted}`);

function readEntry(reader: ByteReader): Entry {
  const tag = reader.u1();
  switch (tag) {
    case 1:
      return { tag: "text", start: reader.skip(reader.u2()), end: reader.position, text: undefined };
    case 3:
      return { tag: "I", value: reader.s4() };
    case 4:
      return { tag: "F", value: reader.f4() };
    case 5:
      return { tag: "J", value: reader.s8() };
    case 6:
      return { tag: "D", value: reader.f8() };
    case 7:
    case 8:
      return { tag: tag === 7 ? "class" : "string", index: reader.u2() };
    case 9:
    case 10:
    case 11:
    case 12:
      return {
        tag: tag === 9 ? "field" : tag === 12 ? "nameAndType" : "method",
        first: reader.u2(),
        second: reader.u2(),
      };
    // Method handles, method types and call sites, of later Java. They fail only where they are used.
    case 15:
    case 16:
    case 18:
      reader.skip(tag === 15 ? 3 : tag === 16 ? 2 : 4);
      return { tag: "unused" };
    default:
      throw new ClassFormatError(`${tag} is not a kind of constant`);
  }
}
