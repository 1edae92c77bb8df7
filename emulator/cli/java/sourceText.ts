import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { BadInput } from "../../kernel/BadInput.ts";
import { tidy } from "../../suite/java/SourceFile.ts";
import { CompileFailure } from "./options.ts";

/** A comment that holds no directive, or else a literal, inside which nothing is a comment. */
const COMMENT_OR_LITERAL =
  /\/\/(?![#@]).*|\/\*[\s\S]*?(?:\*\/|$)|("[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?)/g;

/** The lines stay as they were. */
export const withoutComments = (text: string): string =>
  text.replace(COMMENT_OR_LITERAL, (found, literal) => literal ?? ` ${found.replace(/.+/g, "")}`);

export const literalsIn = (text: string): string[] =>
  [...text.matchAll(COMMENT_OR_LITERAL)].flatMap(([, literal]) => literal ?? []);

/** Java also has names of its own for charsets, such as `UTF8`, `ISO8859_1` and `MS932`. */
export function charsetNamed(name: string): string {
  const spellings = [name, name.replaceAll("_", "-"), name.replace(/^(ms|cp)936$/i, "gbk").replace(/^cp932$/i, "sjis")];
  const charset = spellings.map((spelling) => normalizeEncoding(spelling)).find(Boolean);
  if (charset && charset !== "replacement") return charset;
  throw new BadInput(
    `there is no encoding "${name}"; some that are known are UTF-8, windows-1251, ISO-8859-1, GBK and Shift_JIS`,
  );
}

/** A BOM decides the charset, if there is one. A file may be in the wrong one if that touches only its comments. */
export function decodeSource(bytes: Uint8Array, path: string, charset = "utf-8"): string {
  const actual = getBOMEncoding(bytes) ?? charset;
  try {
    return tidy(new TextDecoder(actual, { fatal: true }).decode(bytes));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  const text = tidy(legacyHookDecode(bytes, actual));
  const lines = withoutComments(text).split("\n");
  const doubtful = [/\uFFFD/, /\P{ASCII}/u]
    .map((sign) => lines.findIndex((line) => sign.test(line)))
    .find((index) => index >= 0);
  if (doubtful === undefined) return text;
  const advice = "name the charset that it was saved in, as in --encoding windows-1251 or --encoding GBK";
  throw new CompileFailure(`${path}:${doubtful + 1}: error: this file is not in ${actual.toUpperCase()}; ${advice}`);
}
