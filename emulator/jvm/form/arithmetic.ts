import type { Kind } from "../classfile/descriptors.ts";
import { type BlockWriter, forKinds, kindOfLetter, type Translator, type Translators } from "./BlockWriter.ts";
import { ARITHMETIC, OP, type Operation } from "./operations.ts";
import type { Register } from "./Program.ts";

export function binary(kind: Kind, operation: Operation, rightKind = kind, resultKind = kind): Translator {
  return (writer) => {
    const b = writer.pop(rightKind);
    writer.compute(resultKind, operation, writer.pop(kind), b);
  };
}

/** With no operation, the value stays as it is. */
export function unary(from: Kind, to: Kind, operation?: Operation): Translator {
  return (writer) => {
    if (operation) writer.compute(to, operation, writer.pop(from));
    else writer.push(to, writer.pop(from));
  };
}

export function checkDivisor(writer: BlockWriter, divisor: Register): void {
  if (!writer.unit.valueOf(divisor)) writer.emit(OP.checkDivisor, divisor);
}

function intDivision(operation: Operation): Translator {
  return (writer) => {
    const b = writer.pop("I");
    checkDivisor(writer, b);
    writer.compute("I", operation, writer.pop("I"), b);
  };
}

const PLAIN = [
  ...(["iadd", "isub", "imul", "ishl", "ishr", "iushr", "iand", "ior", "ixor"] as const),
  ...(["fadd", "fsub", "fmul", "fdiv", "frem", "dadd", "dsub", "dmul", "ddiv", "drem"] as const),
];

/** All but that of longs. */
export const NUMBERS: Translators = {
  ...forKinds(
    "ifd",
    "const",
    (kind) =>
      (writer, { operand }) =>
        writer.push(kind, writer.unit.constant(operand)),
  ),
  ...Object.fromEntries(PLAIN.map((name) => [name, binary(kindOfLetter(name[0]), ARITHMETIC[name])])),
  idiv: intDivision(ARITHMETIC.idiv),
  irem: intDivision(ARITHMETIC.irem),
  ineg: unary("I", "I", ARITHMETIC.ineg),
  ...forKinds("fd", "neg", (kind) => unary(kind, kind, ARITHMETIC.dneg)),

  i2b: unary("I", "I", ARITHMETIC.i2b),
  i2c: unary("I", "I", ARITHMETIC.i2c),
  i2s: unary("I", "I", ARITHMETIC.i2s),
  i2d: unary("I", "D"),
  f2d: unary("F", "D"),
  ...forKinds("id", "2f", (kind) => unary(kind, "F", ARITHMETIC.d2f)),
  ...forKinds("fd", "2i", (kind) => unary(kind, "I", ARITHMETIC.d2i)),
  ...forKinds("fd", "2l", (kind) => unary(kind, "J", ARITHMETIC.d2l)),

  ...forKinds("fd", "cmpl", (kind) => binary(kind, ARITHMETIC.dcmpl, kind, "I")),
  ...forKinds("fd", "cmpg", (kind) => binary(kind, ARITHMETIC.dcmpg, kind, "I")),
};
