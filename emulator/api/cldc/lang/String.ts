import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Value } from "../../../jvm/declarations/Declaration.ts";
import { javaEquals, javaToString, stringOf } from "../../../jvm/host/objectMethods.ts";
import { JavaString } from "../../../jvm/lang/JavaString.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { decodeText, encodeText } from "../io/charsets.ts";
import type { TextBuffer } from "./StringBuffer.ts";
import { foldCase, toLowerCase, toUpperCase } from "./text/characters.ts";
import { charOfString, join } from "./text/growingString.ts";
import { overloads, SPELLINGS } from "./text/spellings.ts";
import { hashOfString } from "./text/stringHashes.ts";
import {
  chargePass,
  checkSpan,
  fromChars,
  getChars,
  indexOf,
  lastIndexOf,
  reserveChars,
  scan,
  substring,
  toChars,
  trim,
} from "./text/text.ts";

const ASCII = /^[\0-\x7f]*$/;

const given = (text: string) => notNull(text, "the string");
const named = (charset: string) => notNull(charset, "the encoding");
const sequence = (value: Value) => javaToString(notNull(value, "the text"));
const isChar = (code: number) => code === (code & 0xffff);

function decode(bytes: Int8Array, offset = 0, count = notNull(bytes, "the array").length, charset?: string): string {
  checkSpan(offset, offset + count, notNull(bytes, "the array").length);
  reserveChars(count);
  return scan(decodeText(bytes.subarray(offset, offset + count), charset));
}

function encode(text: string, charset?: string) {
  reserveChars(text.length);
  return encodeText(scan(text), charset);
}

function compare(text: string, other: string, fold?: (code: number) => number): number {
  const shared = Math.min(text.length, given(other).length);
  let difference = 0;
  let index = 0;
  for (; index < shared && difference === 0; index++) {
    const mine = text.charCodeAt(index);
    const theirs = other.charCodeAt(index);
    if (mine !== theirs) difference = fold ? fold(mine) - fold(theirs) : mine - theirs;
  }
  chargePass(text.length, index);
  return difference || text.length - other.length;
}

function regionMatches(text: string, ignoresCase: boolean, from: number, other: string, at: number, count: number) {
  if (Math.min(from, at) < 0 || from + count > text.length || at + count > given(other).length) return false;
  const fold = ignoresCase ? foldCase : undefined;
  return count <= 0 || compare(text.slice(from, from + count), other.slice(at, at + count), fold) === 0;
}

const startsWith = (text: string, prefix: string, offset = 0) =>
  text.startsWith(given(prefix), offset) && offset >= 0 && offset <= text.length;

const indexOfChar = (text: string, code: number, from?: number) =>
  isChar(code) ? indexOf(text, String.fromCharCode(code), from) : -1;

const lastIndexOfChar = (text: string, code: number, from?: number) =>
  isChar(code) ? lastIndexOf(text, String.fromCharCode(code), from) : -1;

function concat(text: string, other: string): string {
  reserveChars(text.length + given(other).length);
  return join(text, other);
}

function trimmed(text: string): string {
  const rest = trim(text);
  chargePass(text.length, text.length - rest.length);
  return rest;
}

function replace(text: string, target: string, replacement: string): string {
  const pieces = target === "" ? ["", ...text.split(""), ""] : scan(text).split(target);
  reserveChars(text.length + (pieces.length - 1) * (replacement.length - target.length));
  return pieces.join(replacement);
}

const mapChars = (text: string, map: (code: number) => number) => fromChars(toChars(text).map(map));

const { boolean: _boolean, Object: _object, ...FRESH_SPELLINGS } = SPELLINGS;

/** Only a type: a literal has no prototype of ours on which to find an interface's methods. */
declare({ java: "interface java.lang.CharSequence @api(Java SE)" });

declare({
  host: JavaString,
  java: "final class java.lang.String implements CharSequence",
  natives: {
    "new()": () => "",
    "new(String)": (_, text) => given(text),
    "new(StringBuffer)": (_, buffer: TextBuffer) => notNull(buffer, "the buffer").toString(),
    "new(char[])": (_, chars) => fromChars(chars),
    "new(char[], int, int)": (_, chars, offset, count) => fromChars(chars, offset, count),
    "new(byte[])": (_, bytes) => decode(bytes),
    "new(byte[], int, int)": (_, bytes, offset, count) => decode(bytes, offset, count),
    "new(byte[], String) throws UnsupportedEncodingException": (_, bytes, charset) =>
      decode(bytes, 0, undefined, named(charset)),
    "new(byte[], int, int, String) throws UnsupportedEncodingException": (_, bytes, offset, count, charset) =>
      decode(bytes, offset, count, named(charset)),
    ...overloads(
      FRESH_SPELLINGS,
      (parameters) => `static String valueOf(${parameters})`,
      (spell) => spell,
    ),
    "static String valueOf(boolean) @interned": SPELLINGS.boolean,
    "static String valueOf(Object) @interned @waits": stringOf,

    "int length()": (text: string) => text.length,
    "char charAt(int)": charOfString,
    "void getChars(int, int, char[], int)": getChars,
    "char[] toCharArray()": toChars,
    "byte[] getBytes()": encode,
    "byte[] getBytes(String) throws UnsupportedEncodingException": (text, charset) => encode(text, named(charset)),
    "String toString()": (text) => text,
    "String intern() @api(CLDC 1.1) @interned": (text) => text,

    "int hashCode()": hashOfString,
    "boolean equals(Object)": javaEquals,
    "boolean equalsIgnoreCase(String) @api(CLDC 1.1)": (text: string, other: string | null) =>
      text.length === other?.length && compare(text, other, foldCase) === 0,
    "int compareTo(String)": compare,
    "boolean regionMatches(boolean, int, String, int, int)": regionMatches,
    "boolean startsWith(String)": startsWith,
    "boolean startsWith(String, int)": startsWith,
    "boolean endsWith(String)": (text: string, suffix) => text.endsWith(given(suffix)),
    "int indexOf(int)": indexOfChar,
    "int indexOf(int, int)": indexOfChar,
    "int indexOf(String)": indexOf,
    "int indexOf(String, int)": indexOf,
    "int lastIndexOf(int)": lastIndexOfChar,
    "int lastIndexOf(int, int)": lastIndexOfChar,

    "String substring(int)": substring,
    "String substring(int, int)": substring,
    "String concat(String)": concat,
    "String replace(char, char)": (text, old, code) => replace(text, SPELLINGS.char(old), SPELLINGS.char(code)),
    "String toLowerCase()": (text: string) =>
      ASCII.test(scan(text)) ? text.toLowerCase() : mapChars(text, toLowerCase),
    "String toUpperCase()": (text: string) =>
      ASCII.test(scan(text)) ? text.toUpperCase() : mapChars(text, toUpperCase),
    "String trim()": trimmed,

    "boolean isEmpty() @api(Java SE)": (text) => text === "",
    "boolean contains(CharSequence) @api(Java SE) @waits": (text, part) => indexOf(text, sequence(part)) >= 0,
    "int compareToIgnoreCase(String) @api(Java SE)": (text, other) => compare(text, other, foldCase),
    "int lastIndexOf(String) @api(Java SE)": lastIndexOf,
    "int lastIndexOf(String, int) @api(Java SE)": lastIndexOf,
    "String replace(CharSequence, CharSequence) @api(Java SE) @waits": (text, old, next) =>
      replace(text, sequence(old), sequence(next)),
  },
  saved: { version: 1, fields: { text: "string" } },
});
