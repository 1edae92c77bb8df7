import { refuse } from "../Diagnostic.ts";
import type { Span } from "../SourceFile.ts";
import { readSymbolValue, type Symbols, type SymbolValue } from "./symbols.ts";

/** Undefined is the value of a symbol that is not defined. */
type Value = SymbolValue | undefined;

const TOKEN = /"[^"]*"|'[^']*'|-?[\p{L}\d_$][\p{L}\d_$./\\-]*|&&|\|\||[=!<>]=|\S/gu;
const OPERAND = /^(?:["'].|-?[\p{L}\d_$])/u;

const isTrue = (value: Value) => value !== undefined && value !== false;
const wordsOf = (value: Value) => String(value).split(/[\s,;]+/);

/** As numbers if both are, so that `MIDP >= 2` holds for "2.0". With an undefined symbol, no comparison holds. */
function order(left: Value, right: Value): number {
  if (left === undefined || right === undefined) return Number.NaN;
  const [one, other] = [String(left), String(right)];
  const difference = Number(one) - Number(other);
  return Number.isNaN(difference) ? Number(one > other) - Number(one < other) : difference;
}

type Operators = ReadonlyMap<string, (left: Value, right: Value) => boolean>;

/** From the loosest to the tightest. */
const LEVELS: readonly Operators[] = [
  new Map([["||", (a, b) => isTrue(a) || isTrue(b)]]),
  new Map([["^", (a, b) => isTrue(a) !== isTrue(b)]]),
  new Map([["&&", (a, b) => isTrue(a) && isTrue(b)]]),
  new Map([
    ["==", (a, b) => order(a, b) === 0],
    ["!=", (a, b) => order(a, b) !== 0],
    ["<", (a, b) => order(a, b) < 0],
    ["<=", (a, b) => order(a, b) <= 0],
    [">", (a, b) => order(a, b) > 0],
    [">=", (a, b) => order(a, b) >= 0],
    ["@", (a, b) => isTrue(a) && wordsOf(a).every((word) => wordsOf(b).includes(word))],
  ]),
];

/** Evaluates what follows `//#if`. */
export function holds(condition: string, symbols: Symbols, at: Span): boolean {
  const tokens = [...(condition.match(TOKEN) ?? [])].reverse();
  const accept = (text: string) => tokens.at(-1) === text && Boolean(tokens.pop());
  const expected = (what: string) => refuse(at, `${what} expected in the directive's condition`);

  function chain(level: number): Value {
    if (level === LEVELS.length) return operand();
    let value = chain(level + 1);
    for (;;) {
      const apply = LEVELS[level].get(tokens.at(-1) ?? "");
      if (!apply) return value;
      tokens.pop();
      value = apply(value, chain(level + 1));
    }
  }

  function operand(): Value {
    if (accept("!")) return !isTrue(operand());
    if (accept("defined")) return operand() !== undefined;
    if (accept("(")) {
      const value = chain(0);
      return accept(")") ? value : expected("')'");
    }
    const token = tokens.pop() ?? "";
    if (!OPERAND.test(token)) expected("a symbol or a value");
    const value = /^(["']|-?[\d.]+$|true$|false$)/.test(token)
      ? readSymbolValue(token)
      : symbols.get(token.toLowerCase());
    if (!accept(":")) return value;
    return accept("defined") ? value !== undefined : expected("'defined'");
  }

  const value = chain(0);
  return tokens.length > 0 ? expected("an operator") : isTrue(value);
}
