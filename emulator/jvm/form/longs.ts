import type { Long } from "../runtime/longs.ts";
import { binary, checkDivisor, unary } from "./arithmetic.ts";
import type { BlockWriter, Operand, Translator, Translators } from "./BlockWriter.ts";
import { ARITHMETIC, type Operation } from "./operations.ts";
import type { Op, Register } from "./Program.ts";

// Most longs in a game are widened ints. While a value is known to be small enough for a double, its arithmetic is that
// of doubles, with no test.

const INT_BITS = 31;
const EXACT_BITS = 52;

/** The products whose factors are both ints. */
const productsOfInts = new WeakSet<Op>();

export function pushLong(writer: BlockWriter, value: Long): void {
  const bits = typeof value === "number" ? Math.ceil(Math.log2(Math.abs(value) + 1)) : undefined;
  writer.push("J", writer.unit.constant(value), bits);
}

function computeExact(writer: BlockWriter, bits: number, operation: Operation, a: Register, b: Register): Op {
  const op = writer.compute("J", operation, a, b);
  writer.push("J", writer.pop("J"), bits);
  return op;
}

function combine(writer: BlockWriter, a: Operand, b: Operand, general: Operation, exact: Operation, bits: number): Op {
  // An unknown size makes NaN.
  if (bits <= EXACT_BITS) return computeExact(writer, bits, exact, a.register, b.register);
  return writer.compute("J", general, a.register, b.register);
}

const sizeOf = ({ bits }: Operand) => bits ?? Number.NaN;

function sum(general: Operation, exact: Operation): Translator {
  return (writer) => {
    const b = writer.popOperand("J");
    const a = writer.popOperand("J");
    combine(writer, a, b, general, exact, Math.max(sizeOf(a), sizeOf(b)) + 1);
  };
}

function multiply(writer: BlockWriter): void {
  const b = writer.popOperand("J");
  const a = writer.popOperand("J");
  const op = combine(writer, a, b, ARITHMETIC.lmul, ARITHMETIC.exactProduct, sizeOf(a) + sizeOf(b));
  if (sizeOf(a) <= INT_BITS && sizeOf(b) <= INT_BITS && op.operation === ARITHMETIC.lmul) productsOfInts.add(op);
}

function division(general: Operation, exact: Operation): Translator {
  return (writer) => {
    const b = writer.popOperand("J");
    checkDivisor(writer, b.register);
    const a = writer.popOperand("J");
    // One bit is to spare, since the least int divided by -1 is no int.
    combine(writer, a, b, general, exact, b.bits === undefined ? Number.NaN : sizeOf(a) + 1);
  };
}

/** A shift by a constant multiplies or divides by a power of two. */
function shift(general: Operation, byConstant: (writer: BlockWriter, distance: number) => void): Translator {
  return (writer, instruction) => {
    const distance = writer.unit.valueOf(writer.stack.at(-1)?.register ?? 0);
    if (typeof distance !== "number" || (distance & 63) > EXACT_BITS) binary("J", general, "I")(writer, instruction);
    else {
      writer.pop("I");
      byConstant(writer, distance & 63);
    }
  };
}

function shiftLeft(writer: BlockWriter, distance: number): void {
  pushLong(writer, 2 ** distance);
  multiply(writer);
}

function shiftRight(writer: BlockWriter, distance: number): void {
  const { register, bits } = writer.popOperand("J");
  const [by, factor] = [distance, 2 ** -distance].map((value) => writer.unit.constant(value));
  if (bits === undefined) writer.compute("J", ARITHMETIC.lshrBy, register, by, factor);
  else computeExact(writer, Math.max(bits - distance, 0) + 1, ARITHMETIC.exactFloor, register, factor);
}

function narrow(writer: BlockWriter): void {
  const { register, bits } = writer.popOperand("J");
  const shifted = writer.makerOf(register);
  const product = shifted?.operation === ARITHMETIC.lshrBy ? writer.makerOf(shifted.a, 1) : undefined;
  const distance = shifted && writer.unit.valueOf(shifted.b);
  if (shifted && product && productsOfInts.has(product) && distance > 0 && distance <= 16) {
    writer.retract(2);
    writer.compute("I", ARITHMETIC.fixedProduct, product.a, product.b, shifted.b);
  } else writer.compute("I", bits === undefined ? ARITHMETIC.l2i : ARITHMETIC.exactInt, register);
}

export const LONGS: Translators = {
  lconst: (writer, { operand }) => pushLong(writer, operand),
  ladd: sum(ARITHMETIC.ladd, ARITHMETIC.dadd),
  lsub: sum(ARITHMETIC.lsub, ARITHMETIC.dsub),
  lmul: multiply,
  ldiv: division(ARITHMETIC.ldiv, ARITHMETIC.exactQuotient),
  lrem: division(ARITHMETIC.lrem, ARITHMETIC.exactRemainder),
  lshl: shift(ARITHMETIC.lshl, shiftLeft),
  lshr: shift(ARITHMETIC.lshr, shiftRight),
  lushr: binary("J", ARITHMETIC.lushr, "I"),
  land: binary("J", ARITHMETIC.land),
  lor: binary("J", ARITHMETIC.lor),
  lxor: binary("J", ARITHMETIC.lxor),
  lneg: unary("J", "J", ARITHMETIC.lneg),
  lcmp: binary("J", ARITHMETIC.lcmp, "J", "I"),
  i2l: (writer) => writer.push("J", writer.pop("I"), INT_BITS),
  l2i: narrow,
  l2f: unary("J", "F", ARITHMETIC.l2f),
  l2d: unary("J", "D", ARITHMETIC.l2d),
};
