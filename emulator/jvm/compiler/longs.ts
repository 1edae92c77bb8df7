import type { BlockWriter, LongForms as Forms, Translator, Translators } from "./BlockWriter.ts";
import type { SupportName } from "./support.ts";

// A long expression is worked out in doubles first. Only if some step was too large for a double is the whole of it done
// again, by the functions of runtime/longs.ts. So fixed point never leaves the registers.

/** One operation on doubles. Adding 0 turns a negative zero into zero. */
interface Step {
  readonly formula: (writer: BlockWriter, a: string, b: string) => string;
  /** Whether the result can be larger than either operand. One that cannot is a division. */
  readonly grows: boolean;
}

const SUM: Step = { formula: (_, a, b) => `${a} + ${b}`, grows: true };
const DIFFERENCE: Step = { formula: (_, a, b) => `${a} - ${b}`, grows: true };
const PRODUCT: Step = { formula: (_, a, b) => `${a} * ${b} + 0`, grows: true };
const FLOOR: Step = { formula: (writer, a, b) => writer.call("floor", `${a} / ${b}`), grows: false };
const QUOTIENT: Step = { formula: (writer, a, b) => `${writer.call("trunc", `${a} / ${b}`)} + 0`, grows: false };
const REMAINDER: Step = {
  formula: (writer, a, b) => `${a} - (${QUOTIENT.formula(writer, a, b)}) * ${b} + 0`,
  grows: false,
};

const certain = (code: string): Forms => ({ quick: code, conditions: [], exact: code });

const ofInt = (code: string): Forms => ({ ...certain(code), factors: [code] });

const choose = (conditions: readonly string[], quick: string, exact: string) =>
  conditions.length === 0 ? `(${quick})` : `(${conditions.join(" && ")} ? ${quick} : ${exact})`;

function popForms(writer: BlockWriter): Forms {
  const forms = writer.stack.at(-1)?.forms;
  if (forms) {
    writer.pop("J");
    return forms;
  }
  const exact = writer.popAtom("J");
  if (/^\(?-?\d{1,9}\)?$/.test(exact)) return ofInt(exact);
  if (/^\(?-?\d+\)?$/.test(exact)) return certain(exact);
  return { quick: writer.call("numberOrZero", exact), conditions: [`typeof ${exact} === "number"`], exact };
}

function apply(writer: BlockWriter, name: SupportName, step: Step, a: Forms, b: Forms, known?: Partial<Forms>): void {
  const { code: quick } = writer.compute("D", step.formula(writer, a.quick, b.quick));
  const limit = step.grows ? [`${writer.call("abs", quick)} < 2 ** 53`] : [];
  const conditions = [...a.conditions, ...b.conditions, ...limit];
  const exact = conditions.length === 0 ? quick : writer.call(name, a.exact, b.exact);
  const code = conditions.length === 0 ? quick : choose(conditions, quick, exact);
  writer.push("J", code, { forms: { quick, conditions, exact, ...known } });
}

/** `(int) ((long) a * b >> bits)`, which is how games multiply, from three products of ints. `bits` is 1 to 16. */
function fixedProduct(writer: BlockWriter, [a, b]: readonly string[], bits: number): string {
  const [lowA, lowB] = [a, b].map((int) => `${int} & ${2 ** bits - 1}`);
  const times = (x: string, y: string) => writer.call("imul", x, y);
  return `((${times(a, `${b} >> ${bits}`)} + ${times(`${a} >> ${bits}`, lowB)} | 0) + (${times(lowA, lowB)} >>> ${bits}) | 0)`;
}

function binary(name: SupportName, step: Step): Translator {
  return (writer) => {
    const b = popForms(writer);
    if (!step.grows)
      writer.emit(`if (${choose(b.conditions, b.quick, b.exact)} === 0) ${writer.call("divisionByZero")};`);
    const a = popForms(writer);
    const isOfInts = step === PRODUCT && a.factors?.length === 1 && b.factors?.length === 1;
    apply(writer, name, step, a, b, isOfInts ? { factors: [...a.factors, ...b.factors] } : {});
  };
}

/** A shift by a constant multiplies or divides by a power of two. */
function shift(name: SupportName, step: Step): Translator {
  return (writer) => {
    const distance = writer.pop("I");
    if (/^\d+$/.test(distance)) {
      const [value, bits] = [popForms(writer), Number(distance) & 63];
      const isFixedPoint = step === FLOOR && value.factors?.length === 2 && bits > 0 && bits <= 16;
      const known = isFixedPoint ? { low: fixedProduct(writer, value.factors, bits) } : {};
      apply(writer, name, step, value, { ...certain(distance), quick: `2 ** ${bits}` }, known);
    } else writer.push("J", writer.call(name, writer.pop("J"), distance));
  };
}

export const LONGS: Translators = {
  ladd: binary("ladd", SUM),
  lsub: binary("lsub", DIFFERENCE),
  lmul: binary("lmul", PRODUCT),
  ldiv: binary("ldiv", QUOTIENT),
  lrem: binary("lrem", REMAINDER),
  lshl: shift("lshl", PRODUCT),
  lshr: shift("lshr", FLOOR),

  i2l(writer) {
    const int = writer.popAtom("I");
    writer.push("J", int, { forms: ofInt(int) });
  },

  l2i(writer) {
    const { code, forms } = writer.popOperand("J");
    const exact = writer.call("l2i", forms?.exact ?? code);
    writer.push("I", forms?.low ?? (forms ? choose(forms.conditions, `${forms.quick} | 0`, exact) : exact));
  },
};
