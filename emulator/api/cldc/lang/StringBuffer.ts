import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { NegativeArraySizeException } from "../../../jvm/lang/errors.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { MAX_ARRAY_LENGTH } from "../../../jvm/runtime/arrays.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { type CharRun, runOf, splice } from "./text/charRuns.ts";
import { join } from "./text/growingString.ts";
import { overloads, SPELLINGS } from "./text/spellings.ts";
import {
  chargePass,
  checkSpan,
  failIndex,
  fromChars,
  getChars,
  indexOf,
  prepareCopy,
  reserveChars,
  SHORT_TEXT,
  spell,
  toChars,
} from "./text/text.ts";

const SPARE_CAPACITY = 16;

/**
 * Nearly every buffer is only appended to and then turned into a string, which engines do without copying, so it keeps
 * its text as one. A long buffer that is read or edited moves to a run of characters, where that costs no copy either.
 */
export abstract class TextBuffer {
  /** The whole text, or with a `run` as much of its start as has been spelt out since the last edit. */
  declare text: string;
  declare capacity: number;
  declare run: CharRun | undefined;

  constructor(capacity = SPARE_CAPACITY) {
    this.capacity = capacity;
    this.text = "";
    if (capacity < 0) throw new NegativeArraySizeException(`${capacity}`);
    reserveChars(capacity);
  }

  length(): number {
    return this.run ? this.run.length : this.text.length;
  }

  toString(): string {
    const { run } = this;
    if (run) this.text += spell(run.chars, run.start + this.text.length, run.start + run.length);
    return this.text;
  }

  charAt(index: number): number {
    if (index < 0 || index >= this.length()) failIndex(index);
    const run = this.runIfLong();
    return run ? run.chars[run.start + index] : this.text.charCodeAt(index);
  }

  getChars(begin: number, end: number, target: Uint16Array, offset: number): void {
    const run = this.runIfLong();
    if (run) {
      prepareCopy(run.length, begin, end, target, offset);
      target.set(run.chars.subarray(run.start + begin, run.start + end), offset);
    } else getChars(this.text, begin, end, target, offset);
  }

  substring(begin: number, end = this.length()): string {
    checkSpan(begin, end, this.length());
    const run = this.runIfLong();
    return run ? fromChars(run.chars, run.start + begin, end - begin) : this.text.slice(begin, end);
  }

  ensureCapacity(needed: number): void {
    if (needed <= this.capacity) return;
    const capacity = Math.max(needed, Math.min(2 * this.capacity + 2, MAX_ARRAY_LENGTH));
    reserveChars(capacity);
    this.capacity = capacity;
  }

  append(addition: string): this {
    const { run, text } = this;
    const length = run ? run.length : text.length;
    if (length + addition.length > this.capacity) this.ensureCapacity(length + addition.length);
    if (run) splice(run, length, length, addition);
    else this.text = length > SHORT_TEXT ? join(text, addition) : text + addition;
    return this;
  }

  /** `end` may lie past the end of the text. */
  replace(begin: number, end: number, replacement: string): this {
    const length = this.length();
    const stop = Math.min(end, length);
    checkSpan(begin, stop, length);
    const growth = replacement.length - (stop - begin);
    chargePass(length, replacement.length + (growth === 0 ? 0 : Math.min(begin, length - stop)));
    this.ensureCapacity(length + growth);
    const run = length + growth > SHORT_TEXT ? this.runIfLong() : this.run;
    if (run) splice(run, begin, stop, replacement);
    if (!run) this.text = this.text.slice(0, begin) + replacement + this.text.slice(stop);
    else if (begin < this.text.length) this.text = "";
    if (run && run.length <= SHORT_TEXT >> 1) this.become(this.toString());
    return this;
  }

  replaceChar(index: number, replacement: string): this {
    if (index < 0 || index >= this.length()) failIndex(index);
    return this.replace(index, index + 1, replacement);
  }

  setLength(length: number): void {
    if (length < 0) failIndex(length);
    this.ensureCapacity(length);
    const old = this.length();
    this.replace(Math.min(length, old), old, "\0".repeat(Math.max(0, length - old)));
  }

  reverse(): this {
    this.become(fromChars(toChars(this.toString()).reverse()));
    return this;
  }

  private become(text: string): void {
    this.text = text;
    if (this.run) this.run = undefined;
  }

  private runIfLong(): CharRun | undefined {
    if (!this.run && this.text.length > SHORT_TEXT) {
      this.run = runOf(this.text);
      this.text = "";
    }
    return this.run;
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

const LATER = " @api(Java SE)";
const LATER_PIECES = /StringBuffer\)|CharSequence|insert\(int, char\[\], /;

function declareBuffer(name: string, host: new () => TextBuffer, marks = ""): void {
  // In a class that only Java SE has, every member is as new as the rest.
  const later = marks ? "" : LATER;
  const dated = (line: string) => (LATER_PIECES.test(line) ? line + later : line);
  const pieces = {
    ...overloads(
      PIECES,
      (parameters) => dated(`${name} append(${parameters})`),
      (spelling) => (self: TextBuffer, value, offset, count) => self.append(spelling(value, offset, count)),
    ),
    ...overloads(
      PIECES,
      (parameters) => dated(`${name} insert(int, ${parameters})`),
      (spelling) => (self: TextBuffer, at, value, offset, count) =>
        self.replace(at, at, spelling(value, offset, count)),
    ),
  };
  declare({
    host,
    java: `final class java.lang.${name} implements CharSequence${marks}
      new()
      new(int)
      void ensureCapacity(int)
      void setLength(int)
      ${name} reverse()
      String toString()
      int length()
      char charAt(int)
      void getChars(int, int, char[], int)`,
    natives: {
      "new(String)": (Class, text: string) =>
        new Class(notNull(text, "the string").length + SPARE_CAPACITY).append(text),
      ...pieces,
      // The commonest have functions of their own, which an engine can make quick.
      [`${name} append(String)`]: (self: TextBuffer, text: string | null) => self.append(text ?? "null"),
      [`${name} append(int)`]: (self: TextBuffer, value: number) => self.append(`${value}`),
      [`${name} append(char)`]: (self: TextBuffer, code: number) => self.append(String.fromCharCode(code)),
      "int capacity()": (self: TextBuffer) => self.capacity,
      "void setCharAt(int, char)": (self: TextBuffer, index, code) => self.replaceChar(index, SPELLINGS.char(code)),
      [`${name} deleteCharAt(int)`]: (self: TextBuffer, index) => self.replaceChar(index, ""),
      [`${name} delete(int, int)`]: (self: TextBuffer, begin, end) => self.replace(begin, end, ""),
      [`${name} replace(int, int, String)${later}`]: (self: TextBuffer, begin, end, text) =>
        self.replace(begin, end, notNull(text, "the string")),
      [`int indexOf(String)${later}`]: (self: TextBuffer, part) => indexOf(self.toString(), part),
      [`String substring(int)${later}`]: (self: TextBuffer, begin) => self.substring(begin),
      [`String substring(int, int)${later}`]: (self: TextBuffer, begin, end) => self.substring(begin, end),
    },
  });
}

declareBuffer("StringBuffer", StringBuffer);
declareBuffer("StringBuilder", StringBuilder, LATER);

saveAs("TextBuffer", TextBuffer, {
  version: 1,
  isAbstract: true,
  fields: { capacity: "count", text: "string", run: "CharRun|absent?" },
  check: ({ text, run }) => !run || text.length <= run.length,
});
