import type { BlockWriter, Operand, Translator, Translators } from "./BlockWriter.ts";
import type { SupportName } from "./support.ts";

// A long expression is worked out in doubles first, and any step that a double cannot hold gives NaN. Only then is the
// whole expression done again, by the functions of runtime/longs.ts. So fixed point never leaves the registers.

type Forms = NonNullable<Operand["forms"]>;

/** Gives the arithmetic on doubles. Adding 0 turns a negative zero into zero. */
type Formula = (writer: BlockWriter, a: string, b: string) => string;

function popForms(writer: BlockWriter): Forms {
  const forms = writer.stack.at(-1)?.forms;
  if (forms) writer.pop("J");
  if (forms) return forms;
  const exact = writer.popAtom("J");
  return { exact, quick: /^\(?-?\d+\)?$/.test(exact) ? exact : writer.call("numberOrNaN", exact) };
}

function pushForms(writer: BlockWriter, formula: string, exact: string): void {
  const { code: quick } = writer.compute("D", formula);
  writer.push("J", `(${quick} === ${quick} ? ${quick} : ${exact})`, { forms: { quick, exact } });
}

function binary(name: SupportName, formula: Formula, divides = false): Translator {
  return (writer) => {
    const b = popForms(writer);
    const a = popForms(writer);
    if (divides) writer.emit(`if (${b.exact} === 0) ${writer.call("divisionByZero")};`);
    pushForms(writer, formula(writer, a.quick, b.quick), writer.call(name, a.exact, b.exact));
  };
}

/** `formula` is given two to the power of the distance. */
function shift(name: SupportName, formula: Formula): Translator {
  return (writer) => {
    const distance = writer.pop("I");
    if (/^\d+$/.test(distance)) {
      const { quick, exact } = popForms(writer);
      pushForms(writer, formula(writer, quick, `2 ** ${Number(distance) & 63}`), writer.call(name, exact, distance));
    } else writer.push("J", writer.call(name, writer.pop("J"), distance));
  };
}

const product: Formula = (writer, a, b) => writer.call("exactOrNaN", `${a} * ${b} + 0`);
const quotient: Formula = (writer, a, b) => `${writer.call("trunc", `${a} / ${b}`)} + 0`;

export const LONGS: Translators = {
  ladd: binary("ladd", (writer, a, b) => writer.call("exactOrNaN", `${a} + ${b}`)),
  lsub: binary("lsub", (writer, a, b) => writer.call("exactOrNaN", `${a} - ${b}`)),
  lmul: binary("lmul", product),
  ldiv: binary("ldiv", quotient, true),
  lrem: binary("lrem", (writer, a, b) => `${a} - (${quotient(writer, a, b)}) * ${b} + 0`, true),
  lshl: shift("lshl", product),
  lshr: shift("lshr", (writer, a, power) => writer.call("floor", `${a} / ${power}`)),

  i2l(writer) {
    const int = writer.popAtom("I");
    writer.push("J", int, { forms: { quick: int, exact: int } });
  },

  l2i(writer) {
    const { code, forms } = writer.popOperand("J");
    const exact = writer.call("l2i", forms?.exact ?? code);
    writer.push("I", forms ? `(${forms.quick} === ${forms.quick} ? ${forms.quick} | 0 : ${exact})` : exact);
  },
};
