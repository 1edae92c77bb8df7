import { createMultibyteDecoder, createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import {
  createSinglebyteDecoder,
  createSinglebyteEncoder,
  latin1fromString,
  latin1toString,
} from "@exodus/bytes/single-byte.js";
import { utf8fromString, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { utf16fromStringLoose, utf16toStringLoose } from "@exodus/bytes/utf16.js";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { charge } from "../../../kernel/work.ts";
import { Platform } from "../Platform.ts";
import { UnsupportedEncodingException } from "./exceptions.ts";
import type { ByteArray } from "./InputStream.ts";

/** A key of `CHARSETS`. */
export type CharsetName = string;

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

const WINDOWS_PAGES = [874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258];
const ISO_PARTS = [2, 3, 4, 5, 6, 7, 8, 9, 13, 15];

const pairFrom81 = (first: number) => (first > 0x80 && first < 0xff ? 2 : 1);

const CHARSETS: Readonly<Record<CharsetName, Charset>> = {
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
    decode: (bytes) => decodeText(bytes, byteOrderOf(bytes)).replace(/^\ufeff/, ""),
    unfinished: (bytes) => countUnfinished(bytes, byteOrderOf(bytes)),
  },
  ...Object.fromEntries([
    ...WINDOWS_PAGES.map((page) => singleByte(`windows-${page}`, `(WINDOWS|WIN|CP|ANSI)${page}`)),
    ...ISO_PARTS.map((part) => singleByte(`ISO-8859-${part}`, `(ISO)?8859${part}`)),
    singleByte("KOI8-R", "KOI8R?"),
    singleByte("KOI8-U", "KOI8U"),
    singleByte("IBM866", "(IBM|CP)866"),
  ]),
  GBK: {
    aliases: /^(GBK|GB2312|GB231280|EUCCN|CP936|MS936|WINDOWS936)$/,
    ...multiByte("gbk", pairFrom81),
    decode: decodeGbk,
  },
  GB18030: {
    aliases: /^GB18030$/,
    ...multiByte(
      "gb18030",
      (first, second) => pairFrom81(first) * (first > 0x80 && second >= 0x30 && second <= 0x39 ? 2 : 1),
    ),
  },
  Big5: { aliases: /^(BIG5(HKSCS)?|CSBIG5|(CP|MS|WINDOWS)950)$/, ...multiByte("big5", pairFrom81) },
  "EUC-KR": {
    aliases: /^((CS)?EUCKR|KSC5601(1987)?|5601|(CP|MS|WINDOWS)949)$/,
    ...multiByte("euc-kr", pairFrom81),
  },
  Shift_JIS: {
    aliases: /^((CS)?SHIFTJIS|X?SJIS|MSKANJI|(CP|MS|WINDOWS)932|WINDOWS31J)$/,
    // The half-width kana lie among the first bytes, and stand alone.
    ...multiByte("shift_jis", (first) => (first >= 0xa0 && first <= 0xdf ? 1 : pairFrom81(first))),
  },
  "EUC-JP": {
    aliases: /^(X?EUCJP|EUCJIS)$/,
    ...multiByte("euc-jp", (first) => (first === 0x8f ? 3 : pairFrom81(first))),
  },
};

const NAMES = Object.keys(CHARSETS);

/** With no name, the phone's default. */
export function findCharset(name?: string): CharsetName {
  if (name === undefined) return lookUp(Platform.running()?.properties["microedition.encoding"] ?? "") ?? "ISO-8859-1";
  const found = lookUp(notNull(name, "the encoding"));
  if (!found) throw new UnsupportedEncodingException(name);
  return found;
}

/** What the charset cannot hold becomes `?`. */
export function encodeText(text: string, charsetName?: string): Int8Array {
  charge("byte", 2 * text.length);
  return new Int8Array(CHARSETS[findCharset(charsetName)].encode(text));
}

/** What is not valid in the charset becomes U+FFFD. */
export function decodeText(bytes: ByteArray, charsetName?: string): string {
  charge("byte", 2 * bytes.length);
  return CHARSETS[findCharset(charsetName)].decode(unsigned(bytes));
}

/** As `decodeText` for one byte below 128, in a charset that `keepsAscii`. */
export function decodeAscii(byte: number): string {
  charge("byte", 2);
  return String.fromCharCode(byte);
}

export const keepsAscii = (name: CharsetName): boolean => !name.startsWith("UTF-16");

/** How many of the last bytes cannot be decoded until more have come. */
export function countUnfinished(bytes: ByteArray, name: CharsetName): number {
  return CHARSETS[name].unfinished?.(unsigned(bytes)) ?? 0;
}

/** The charset of the rest of a stream that began with these bytes, since only its start has a byte-order mark. */
export function charsetAfter(start: ByteArray, name: CharsetName): CharsetName {
  return name === "UTF-16" && start.length > 0 ? byteOrderOf(unsigned(start)) : name;
}

function lookUp(name: string): CharsetName | undefined {
  if (Object.hasOwn(CHARSETS, name)) return name;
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

function singleByte(name: string, aliases: string): [CharsetName, Charset] {
  const label = name.toLowerCase();
  return [
    name,
    {
      aliases: new RegExp(`^${aliases}$`),
      encode: (text) => encodeOrReplace(text, createSinglebyteEncoder(label)),
      decode: (bytes) => createSinglebyteDecoder(label, true)(bytes),
    },
  ];
}

/** `sizeOf` says how many bytes a character has, from its first two. */
function multiByte(label: string, sizeOf: (first: number, second: number) => number): Omit<Charset, "aliases"> {
  return {
    encode: (text) => encodeOrReplace(text, createMultibyteEncoder(label)),
    decode: (bytes) => createMultibyteDecoder(label, true)(bytes),
    // A second byte can look like a first, so only counting from the start tells.
    unfinished(bytes) {
      for (let at = 0, size = 0; at < bytes.length; at += size) {
        size = sizeOf(bytes[at], bytes[at + 1]);
        if (at + size > bytes.length) return bytes.length - at;
      }
      return 0;
    },
  };
}

/** The library would take a digit after a first byte to begin one of GB18030's four-byte codes, which GBK lacks. */
function decodeGbk(bytes: Uint8Array): string {
  const spoiled = latin1toString(bytes).replace(/[\x81-\xfe]./gs, (pair) => pair.replace(/.(?=\d)/s, "\xff"));
  return createMultibyteDecoder("gbk", true)(latin1fromString(spoiled));
}
