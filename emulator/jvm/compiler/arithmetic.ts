import type { Kind } from "../classfile/descriptors.ts";
import { type BlockWriter, forKinds, literal, type Translator, type Translators } from "./BlockWriter.ts";
import type { SupportName } from "./support.ts";

type Formula = (writer: BlockWriter, a: string, b: string) => string;

const named =
  (name: SupportName): Formula =>
  (writer, ...operands) =>
    writer.call(name, ...operands);

function binary(kind: Kind, formula: Formula, rightKind = kind): Translator {
  return (writer) => {
    const b = writer.pop(rightKind);
    writer.push(kind, formula(writer, writer.pop(kind), b));
  };
}

function unary(from: Kind, to: Kind, formula: string | SupportName): Translator {
  return (writer) => {
    const a = writer.pop(from);
    writer.push(to, formula.includes("$") ? formula.replace("$", a) : writer.call(formula as SupportName, a));
  };
}

function intDivision(operator: string): Translator {
  return (writer) => {
    const b = writer.popAtom("I");
    if (!/^\(?-?[1-9]/.test(b)) writer.emit(`if (${b} === 0) ${writer.call("divisionByZero")};`);
    writer.push("I", `(${writer.pop("I")} ${operator} ${b} | 0)`);
  };
}

/** `unordered` is the result when either side is NaN. */
function compare(kind: Kind, unordered: number): Translator {
  return (writer) => {
    const right = writer.popAtom(kind);
    const left = writer.popAtom(kind);
    const code = `(${left} < ${right} ? -1 : ${left} > ${right} ? 1 : ${left} === ${right} ? 0 : ${unordered})`;
    writer.push("I", code, { comparison: { left, right, unordered } });
  };
}

function floating(suffix: string, operator: string): Translators {
  return {
    [`f${suffix}`]: binary("F", (writer, a, b) => writer.call("fround", `${a} ${operator} ${b}`)),
    [`d${suffix}`]: binary("D", (_, a, b) => `(${a} ${operator} ${b})`),
  };
}

export const ARITHMETIC: Translators = {
  ...forKinds(
    "ilfd",
    "const",
    (kind) =>
      (writer, { operand }) =>
        writer.push(kind, literal(operand)),
  ),

  iadd: binary("I", (_, a, b) => `(${a} + ${b} | 0)`),
  isub: binary("I", (_, a, b) => `(${a} - ${b} | 0)`),
  imul: binary("I", named("imul")),
  idiv: intDivision("/"),
  irem: intDivision("%"),
  ineg: unary("I", "I", "(-$ | 0)"),
  ishl: binary("I", (_, a, b) => `(${a} << ${b})`),
  ishr: binary("I", (_, a, b) => `(${a} >> ${b})`),
  iushr: binary("I", (_, a, b) => `(${a} >>> ${b} | 0)`),
  iand: binary("I", (_, a, b) => `(${a} & ${b})`),
  ior: binary("I", (_, a, b) => `(${a} | ${b})`),
  ixor: binary("I", (_, a, b) => `(${a} ^ ${b})`),

  ...Object.fromEntries((["land", "lor", "lxor"] as const).map((name) => [name, binary("J", named(name))])),
  lushr: binary("J", named("lushr"), "I"),
  lneg: unary("J", "J", "lneg"),

  ...floating("add", "+"),
  ...floating("sub", "-"),
  ...floating("mul", "*"),
  ...floating("div", "/"),
  ...floating("rem", "%"),
  ...forKinds("fd", "neg", (kind) => unary(kind, kind, "(-$)")),

  i2b: unary("I", "I", "($ << 24 >> 24)"),
  i2c: unary("I", "I", "($ & 65535)"),
  i2s: unary("I", "I", "($ << 16 >> 16)"),
  i2f: unary("I", "F", "fround"),
  i2d: unary("I", "D", "$"),
  l2f: unary("J", "F", "l2f"),
  l2d: unary("J", "D", "l2d"),
  f2i: unary("F", "I", "d2i"),
  f2l: unary("F", "J", "d2l"),
  f2d: unary("F", "D", "$"),
  d2i: unary("D", "I", "d2i"),
  d2l: unary("D", "J", "d2l"),
  d2f: unary("D", "F", "fround"),

  lcmp: compare("J", 0),
  ...forKinds("fd", "cmpl", (kind) => compare(kind, -1)),
  ...forKinds("fd", "cmpg", (kind) => compare(kind, 1)),
};
