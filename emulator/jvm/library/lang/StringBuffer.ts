import { notNull } from "../../../cldc/arguments.ts";
import { NegativeArraySizeException } from "../../errors.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { MAX_ARRAY_LENGTH } from "../../runtime/arrays.ts";
import { overloads, SPELLINGS } from "./spellings.ts";
import {
  charAt,
  checkSpan,
  failIndex,
  fromChars,
  getChars,
  indexOf,
  reserveChars,
  scan,
  substring,
  toChars,
} from "./text.ts";

const SPARE_CAPACITY = 16;

/** Keeps its text as a string. Nearly every buffer is only appended to and then read, which engines do without copying. */
export abstract class TextBuffer {
  text = "";

  constructor(public capacity = SPARE_CAPACITY) {
    if (capacity < 0) throw new NegativeArraySizeException(`${capacity}`);
    reserveChars(capacity);
  }

  ensureCapacity(needed: number): void {
    if (needed <= this.capacity) return;
    const capacity = Math.max(needed, Math.min(2 * this.capacity + 2, MAX_ARRAY_LENGTH));
    reserveChars(capacity);
    this.capacity = capacity;
  }

  append(addition: string): this {
    this.ensureCapacity(this.text.length + addition.length);
    this.text += addition;
    return this;
  }

  /** `end` may lie past the end of the text. */
  replace(begin: number, end: number, replacement: string): this {
    const { text } = this;
    checkSpan(begin, Math.min(end, text.length), text.length);
    const tail = scan(text).slice(end);
    this.ensureCapacity(begin + replacement.length + tail.length);
    this.text = text.slice(0, begin) + replacement + tail;
    return this;
  }

  replaceChar(index: number, replacement: string): this {
    charAt(this.text, index);
    return this.replace(index, index + 1, replacement);
  }

  setLength(length: number): void {
    if (length < 0) failIndex(length);
    this.ensureCapacity(length);
    this.text = scan(this.text).slice(0, length).padEnd(length, "\0");
  }

  reverse(): this {
    this.text = fromChars(toChars(this.text).reverse());
    return this;
  }
}

class StringBuffer extends TextBuffer {}

class StringBuilder extends TextBuffer {}

const PIECES = {
  ...SPELLINGS,
  String: (text: string | null) => text ?? "null",
  StringBuffer: SPELLINGS.Object,
  CharSequence: SPELLINGS.Object,
};

function bufferTable(name: string, host: new () => TextBuffer): HostTable {
  return {
    name: `java/lang/${name}`,
    host,
    isFinal: true,
    implements: ["CharSequence"],
    members: ["new()", "new(int)", "void ensureCapacity(int)", "void setLength(int)", `${name} reverse()`],
    natives: {
      "new(String)": (Class, text: string) =>
        new Class(notNull(text, "the string").length + SPARE_CAPACITY).append(text),
      ...overloads(
        PIECES,
        (parameters) => `${name} append(${parameters})`,
        (spell) => (self: TextBuffer, value, offset, count) => self.append(spell(value, offset, count)),
      ),
      ...overloads(
        PIECES,
        (parameters) => `${name} insert(int, ${parameters})`,
        (spell) => (self: TextBuffer, at, value, offset, count) => self.replace(at, at, spell(value, offset, count)),
      ),
      "String toString()": (self: TextBuffer) => self.text,
      "int length()": (self: TextBuffer) => self.text.length,
      "int capacity()": (self: TextBuffer) => self.capacity,
      "char charAt(int)": (self: TextBuffer, index) => charAt(self.text, index),
      "void getChars(int, int, char[], int)": (self: TextBuffer, begin, end, target, offset) =>
        getChars(self.text, begin, end, target, offset),
      "void setCharAt(int, char)": (self: TextBuffer, index, code) => self.replaceChar(index, SPELLINGS.char(code)),
      [`${name} deleteCharAt(int)`]: (self: TextBuffer, index) => self.replaceChar(index, ""),
      [`${name} delete(int, int)`]: (self: TextBuffer, begin, end) => self.replace(begin, end, ""),

      // From later Java.
      [`${name} replace(int, int, String)`]: (self: TextBuffer, begin, end, text) =>
        self.replace(begin, end, notNull(text, "the string")),
      "int indexOf(String)": (self: TextBuffer, part) => indexOf(self.text, part),
      "String substring(int)": (self: TextBuffer, begin) => substring(self.text, begin),
      "String substring(int, int)": (self: TextBuffer, begin, end) => substring(self.text, begin, end),
    },
  };
}

export const STRING_BUFFERS = [bufferTable("StringBuffer", StringBuffer), bufferTable("StringBuilder", StringBuilder)];
