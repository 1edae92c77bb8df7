import { parseDouble, parseSingle } from "../../../api/cldc/lang/text/numerals.ts";
import { refuse } from "../Diagnostic.ts";
import { laterJava } from "../laterJava.ts";
import type { Literal, Name } from "./ast.ts";

const INTEGER = /^(?:0[xX]([\da-fA-F]+)|0(\d+)|(\d+))([lL]?)$/;
const REAL = /^((?:\d+\.?\d*|\.\d+))(?:[eE][+-]?\d+)?([fFdD]?)$/;
const ESCAPES = new Map(
  Object.entries({ b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", '"': '"', "'": "'", "\\": "\\" }),
);
/** More digits than this are too many in any radix. */
const MAX_DIGITS = 24;

/** The least int and the least long can be written only straight after a minus sign, which `isNegated` tells of. */
export function readLiteral(token: Name, isNegated = false): Literal {
  const { text } = token;
  if (text === "true" || text === "false") return { type: "boolean", value: text === "true" };
  if (text[0] === '"') return { type: "String", value: unquote(token) };
  if (text[0] !== "'") return readInteger(token, isNegated) ?? readReal(token);
  const value = unquote(token);
  if (value === "") refuse(token, "empty character literal");
  if (value.length > 1) refuse(token, "a character literal holds one character; a String goes in double quotes");
  return { type: "char", value: value.charCodeAt(0) };
}

function unquote(token: Name): string {
  return token.text.slice(1, -1).replace(/\\(?:([0-3][0-7]{2}|[0-7]{1,2})|(.))/g, (found, octal, letter) => {
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    return ESCAPES.get(letter) ?? refuse(token, `illegal escape character ${found}; a backslash is written \\\\`);
  });
}

function readInteger(token: Name, isNegated: boolean): Literal | undefined {
  if (/^[1-9]\d{0,8}$|^0$/.test(token.text)) return { type: "int", value: Number(token.text) };
  const match = INTEGER.exec(token.text);
  if (!match) return undefined;
  const [, hex, octal, decimal, suffix] = match;
  if (/[89]/.test(octal ?? "")) refuse(token, `${token.text} begins with 0, so it is octal and has no 8 or 9`);
  const digits = (hex ?? octal ?? decimal).replace(/^0+(?=.)/, "").slice(0, MAX_DIGITS);
  const value = BigInt(`${hex ? "0x" : octal ? "0o" : ""}${digits}`);
  const bits = suffix ? 64 : 32;
  const limit = decimal ? (1n << BigInt(bits - 1)) + BigInt(isNegated) : 1n << BigInt(bits);
  if (value >= limit) refuse(token, `integer number too large: ${token.text}${suffix ? "" : "; a long ends in L"}`);
  const wrapped = BigInt.asIntN(bits, value);
  return suffix ? { type: "long", value: wrapped } : { type: "int", value: Number(wrapped) };
}

function readReal(token: Name): Literal {
  const { text } = token;
  if (/^0[bB][01]|_/.test(text)) refuse(token, laterJava("numeral"));
  const [, mantissa, suffix] = REAL.exec(text) ?? refuse(token, `malformed number: ${text}`);
  const type = suffix.toLowerCase() === "f" ? "float" : "double";
  const value = type === "float" ? parseSingle(text) : parseDouble(text);
  if (value === Infinity) refuse(token, `${text} is too large for a ${type}`);
  if (value === 0 && /[1-9]/.test(mantissa)) refuse(token, `${text} is too small for a ${type}`);
  return { type, value };
}
