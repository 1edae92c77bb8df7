import { createMultibyteDecoder, createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import {
  createSinglebyteDecoder,
  createSinglebyteEncoder,
  latin1fromString,
  latin1toString,
} from "@exodus/bytes/single-byte.js";
import { utf8fromString, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { utf16fromStringLoose, utf16toStringLoose } from "@exodus/bytes/utf16.js";
import { notNull } from "../../../cldc/arguments.ts";
import type { ByteArray } from "../../../cldc/io/InputStream.ts";
import { Platform } from "../../../cldc/Platform.ts";
import { UnsupportedEncodingException } from "./exceptions.ts";

export type CharsetName = keyof typeof CHARSETS;

interface Charset {
  /** Matches its names once they are in capitals, without hyphens or underscores. */
  readonly aliases: RegExp;
  encode(text: string): Uint8Array;
  decode(bytes: Uint8Array): string;
  /** How many of the last bytes are only the start of a character. */
  unfinished?(bytes: Uint8Array): number;
}

const BYTE_ORDER_MARK = "\ufeff";
const QUESTION_MARK = 0x3f;

const CHARSETS = {
  "ISO-8859-1": {
    aliases: /^((ISO)?88591|LATIN1|L1|CP819)$/,
    encode: (text) => latin1fromString(text.replace(/[\u0100-\u{10ffff}]/gu, "?")),
    decode: latin1toString,
  },
  "US-ASCII": {
    aliases: /^((US)?ASCII|ISO646US|646)$/,
    encode: (text) => latin1fromString(text.replace(/\P{ASCII}/gu, "?")),
    decode: (bytes) => latin1toString(bytes).replace(/\P{ASCII}/gu, "\ufffd"),
  },
  "UTF-8": {
    aliases: /^UTF8$/,
    encode: (text) => utf8fromString(text.replace(/\p{Surrogate}/gu, "?")),
    decode: utf8toStringLoose,
    unfinished: unfinishedUtf8,
  },
  "UTF-16BE": { aliases: /^(UTF16BE|UNICODEBIGUNMARKED|ISO10646UCS2)$/, ...utf16("uint8-be") },
  "UTF-16LE": { aliases: /^(UTF16LE|UNICODELITTLEUNMARKED)$/, ...utf16("uint8-le") },
  "UTF-16": {
    aliases: /^(UTF16|UNICODE|UNICODEBIG)$/,
    encode: (text) => utf16fromStringLoose(text && BYTE_ORDER_MARK + text, "uint8-be"),
    decode: (bytes): string => decodeText(bytes, byteOrderOf(bytes)).replace(/^\ufeff/, ""),
    unfinished: (bytes): number => countUnfinished(bytes, byteOrderOf(bytes)),
  },
  "windows-1251": {
    aliases: /^(WINDOWS|WIN|CP|ANSI)1251$/,
    encode: (text) => encodeOrReplace(text, createSinglebyteEncoder("windows-1251")),
    decode: (bytes) => createSinglebyteDecoder("windows-1251", true)(bytes),
  },
  GBK: {
    aliases: /^(GBK|GB2312|GB231280|EUCCN|CP936|MS936|WINDOWS936)$/,
    encode: (text) => encodeOrReplace(text, createMultibyteEncoder("gbk")),
    decode: decodeGbk,
    unfinished: unfinishedGbk,
  },
} satisfies Record<string, Charset>;

const NAMES = Object.keys(CHARSETS) as CharsetName[];

/** With no name, the phone's default. */
export function findCharset(name?: string): CharsetName {
  if (name === undefined) return lookUp(Platform.running()?.properties["microedition.encoding"] ?? "") ?? "ISO-8859-1";
  const found = lookUp(notNull(name, "the encoding"));
  if (!found) throw new UnsupportedEncodingException(name);
  return found;
}

/** What the charset cannot hold becomes `?`. */
export function encodeText(text: string, charsetName?: string): Int8Array {
  return new Int8Array(CHARSETS[findCharset(charsetName)].encode(text));
}

/** What is not valid in the charset becomes U+FFFD. */
export function decodeText(bytes: ByteArray, charsetName?: string): string {
  return CHARSETS[findCharset(charsetName)].decode(unsigned(bytes));
}

/** How many of the last bytes cannot be decoded until more have come. */
export function countUnfinished(bytes: ByteArray, name: CharsetName): number {
  const charset: Charset = CHARSETS[name];
  return charset.unfinished?.(unsigned(bytes)) ?? 0;
}

/** The charset of the rest of a stream that began with these bytes, since only its start has a byte-order mark. */
export function charsetAfter(start: ByteArray, name: CharsetName): CharsetName {
  return name === "UTF-16" && start.length > 0 ? byteOrderOf(unsigned(start)) : name;
}

function lookUp(name: string): CharsetName | undefined {
  if (Object.hasOwn(CHARSETS, name)) return name as CharsetName;
  const bare = name.toUpperCase().replace(/[-_]/g, "");
  return NAMES.find((one) => CHARSETS[one].aliases.test(bare));
}

const unsigned = (bytes: ByteArray) => new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);

function byteOrderOf(bytes: Uint8Array): "UTF-16LE" | "UTF-16BE" {
  return bytes[0] === 0xff && bytes[1] === 0xfe ? "UTF-16LE" : "UTF-16BE";
}

function utf16(format: "uint8-be" | "uint8-le"): Omit<Charset, "aliases"> {
  const unfinished = (bytes: Uint8Array) => {
    const odd = bytes.length % 2;
    const highByte = bytes[bytes.length - odd - (format === "uint8-be" ? 2 : 1)];
    return odd + (highByte >= 0xd8 && highByte <= 0xdb ? 2 : 0);
  };
  return {
    encode: (text) => utf16fromStringLoose(text, format) as Uint8Array,
    decode(bytes) {
      const whole = bytes.length - unfinished(bytes);
      return utf16toStringLoose(bytes.slice(0, whole), format) + (whole < bytes.length ? "\ufffd" : "");
    },
    unfinished,
  };
}

/** The library's encoders refuse a whole text for one character that they lack. */
function encodeOrReplace(text: string, encode: (text: string) => Uint8Array): Uint8Array {
  try {
    return encode(text);
  } catch {
    const characters = [...text];
    if (characters.length === 1) return Uint8Array.of(QUESTION_MARK);
    return new Uint8Array(characters.flatMap((one) => [...encodeOrReplace(one, encode)]));
  }
}

function unfinishedUtf8(bytes: Uint8Array): number {
  for (let count = 1; count <= Math.min(3, bytes.length); count++) {
    const leadingOnes = Math.clz32(~bytes[bytes.length - count] << 24);
    if (leadingOnes !== 1) return leadingOnes > count && leadingOnes <= 4 ? count : 0;
  }
  return 0;
}

/** A second byte can look like a first, so only counting from the start tells. */
function unfinishedGbk(bytes: Uint8Array): number {
  let at = 0;
  while (at < bytes.length) at += bytes[at] > 0x80 && bytes[at] < 0xff ? 2 : 1;
  return at - bytes.length;
}

/** The library would take a digit after a first byte to begin one of GB18030's four-byte codes, which GBK lacks. */
function decodeGbk(bytes: Uint8Array): string {
  const spoiled = latin1toString(bytes).replace(/[\x81-\xfe]./gs, (pair) => pair.replace(/.(?=\d)/s, "\xff"));
  return createMultibyteDecoder("gbk", true)(latin1fromString(spoiled));
}
