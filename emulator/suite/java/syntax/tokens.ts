import { refuse } from "../Diagnostic.ts";
import { type LaterFeature, laterJava } from "../laterJava.ts";
import type { SourceFile, Span } from "../SourceFile.ts";

export interface Token extends Span {
  readonly kind: "identifier" | "keyword" | "literal" | "symbol";
  /** With its Unicode escapes translated. */
  readonly text: string;
}

export const PRIMITIVE_NAMES = new Set("boolean byte char short int long float double void".split(" "));

/** `assert` and `enum` came later, and old code uses them as names. */
const KEYWORDS = new Set([
  ...PRIMITIVE_NAMES,
  ...`abstract break case catch class continue default do else extends final finally for if implements import instanceof
    interface native new package private protected public return static strictfp super switch synchronized this throw
    throws transient try volatile while`.split(/\s+/),
]);
const NAMED_LITERALS = new Set(["true", "false", "null"]);
const LATER_SYMBOLS = new Map<string, LaterFeature>([
  ["@", "annotation"],
  ["...", "varargs"],
  ["->", "lambda"],
  ["::", "lambda"],
]);

const GAP = /[ \t\f\n\r]+|\/\/[^\n\r]*|\/\*[\s\S]*?\*\//y;
const WORD = /[\p{L}\p{Nl}\p{Sc}\p{Pc}][\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{Mn}\p{Mc}\p{Cf}]*/uy;
const NUMBER = /(?:0[xX]|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)\w*/y;
const QUOTED = /"[^"\\\n\r]*(?:\\.[^"\\\n\r]*)*"|'[^'\\\n\r]*(?:\\.[^'\\\n\r]*)*'/y;
const SYMBOL = /\.\.\.|->|::|[@(){}[\];,.?:~]|\+\+|--|&&|\|\||(?:>>>?|<<|\/(?!\*)|[-+*%&|^!=<>])=?/y;

/** Splits a file into the tokens of chapter 3 of the language's specification. */
export function tokenize(file: SourceFile): Token[] {
  const { text, offsetOf } = translateEscapes(file);
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  };
  while (at < text.length) {
    const start = at;
    if (take(GAP)) continue;
    const shape = take(NUMBER) || take(QUOTED) ? "literal" : take(SYMBOL) ? "symbol" : take(WORD) && "word";
    if (!shape) refuse({ file, from: offsetOf(at), to: offsetOf(at + 1) }, whyNoToken(text, at));
    const word = text.slice(start, at);
    const kind = shape === "word" ? kindOfWord(word) : shape;
    const token = { file, from: offsetOf(start), to: offsetOf(at), kind, text: word };
    const feature = kind === "symbol" && LATER_SYMBOLS.get(word);
    if (feature) refuse(token, laterJava(feature));
    if (word === "goto" || word === "const") refuse(token, `'${word}' is a reserved word, and has no use in Java`);
    tokens.push(token);
  }
  return tokens;
}

const kindOfWord = (word: string): Token["kind"] =>
  KEYWORDS.has(word) ? "keyword" : NAMED_LITERALS.has(word) ? "literal" : "identifier";

function whyNoToken(text: string, at: number): string {
  if (text[at] === '"') return "unclosed string literal";
  if (text[at] === "'") return "unclosed character literal";
  if (text[at] === "/") return "unclosed comment";
  if (/[‘’“”]/.test(text[at])) return `illegal character: ${text[at]}; Java needs straight quotes`;
  const code = text.charCodeAt(at).toString(16).padStart(4, "0");
  return `illegal character: '${/[!-~]/.test(text[at]) ? text[at] : `\\u${code}`}'`;
}

/** An escape such as `\u0041` counts anywhere, even in a comment. `offsetOf` leads back to the file's own text. */
function translateEscapes(file: SourceFile): { text: string; offsetOf(at: number): number } {
  if (!file.text.includes("\\u")) return { text: file.text, offsetOf: (at) => at };
  const offsets = new Int32Array(file.text.length + 1);
  let [read, written] = [0, 0];
  const copyUpTo = (end: number) => {
    while (read <= end) offsets[written++] = read++;
  };
  const text = file.text.replace(/\\(?:\\|u+([\da-fA-F]{4})?)/g, (found, digits: string | undefined, from: number) => {
    if (found === "\\\\") return found;
    if (!digits) refuse({ file, from, to: from + 2 }, "illegal unicode escape: \\u needs four hexadecimal digits");
    copyUpTo(from);
    read = from + found.length;
    return String.fromCharCode(Number.parseInt(digits, 16));
  });
  copyUpTo(file.text.length);
  return { text, offsetOf: (at) => offsets[at] };
}
