import { ARITHMETIC, OP, type Operation } from "../form/operations.ts";
import { highOf, l2i } from "../runtime/longs.ts";
import type { Graph, Step, Variable } from "./graph.ts";

// Hashes, random numbers and bitboards use all 64 bits, and a bigint takes a hundred times as long as an int. So a method
// that has met such longs works on their halves. A variable that holds `undefined` has its long in two others.

interface Pair {
  readonly high: string;
  readonly low: string;
}

/** For a shift, `b.low` is the distance. It gives a pair for a long, and otherwise an int. */
type Formula = (a: Pair, b: Pair) => Pair | string;

const isBelow = (a: string, b: string) => `${a} >>> 0 < ${b} >>> 0`;

const bitwise =
  (operator: string): Formula =>
  (a, b) => ({ high: `${a.high} ${operator} ${b.high}`, low: `${a.low} ${operator} ${b.low}` });

const sum: Formula = (a, b) => ({
  high: `${a.high} + ${b.high} + ((${a.low} & ${b.low} | (${a.low} | ${b.low}) & ~(${a.low} + ${b.low})) >>> 31) | 0`,
  low: `${a.low} + ${b.low} | 0`,
});

const difference: Formula = (a, b) => ({
  high: `${a.high} - ${b.high} - (${isBelow(a.low, b.low)} ? 1 : 0) | 0`,
  low: `${a.low} - ${b.low} | 0`,
});

const product: Formula = ({ high, low: a }, { high: otherHigh, low: b }) => {
  const middle = `t = imul(${a} >>> 16, ${b} & 65535) + (imul(${a} & 65535, ${b} & 65535) >>> 16) | 0`;
  const carried = `((${middle}) >>> 16) + (imul(${a} & 65535, ${b} >>> 16) + (t & 65535) >>> 16)`;
  return {
    high: `${carried} + imul(${a} >>> 16, ${b} >>> 16) + imul(${high}, ${b}) + imul(${a}, ${otherHigh}) | 0`,
    low: `imul(${a}, ${b})`,
  };
};

const shiftLeft: Formula = ({ high, low }, { low: by }) => ({
  high: `${by} & 32 ? ${low} << ${by} : ${high} << ${by} | ${low} >>> 1 >>> ~${by}`,
  low: `${by} & 32 ? 0 : ${low} << ${by}`,
});

const shiftRight =
  (operator: string): Formula =>
  ({ high, low }, { low: by }) => ({
    high: `${by} & 32 ? ${high} ${operator} 31 ${operator} 1 : ${high} ${operator} ${by} | 0`,
    low: `${by} & 32 ? ${high} ${operator} ${by} | 0 : ${low} >>> ${by} | ${high} << 1 << ~${by}`,
  });

const FORMULAS = new Map<Operation, Formula>([
  [ARITHMETIC.ladd, sum],
  [ARITHMETIC.lsub, difference],
  [ARITHMETIC.lneg, (a) => difference({ high: "0", low: "0" }, a)],
  [ARITHMETIC.lmul, product],
  [ARITHMETIC.land, bitwise("&")],
  [ARITHMETIC.lor, bitwise("|")],
  [ARITHMETIC.lxor, bitwise("^")],
  [ARITHMETIC.lshl, shiftLeft],
  [ARITHMETIC.lshr, shiftRight(">>")],
  [ARITHMETIC.lshrBy, shiftRight(">>")],
  [ARITHMETIC.lushr, shiftRight(">>>")],
  [ARITHMETIC.l2i, ({ low }) => low],
  [
    ARITHMETIC.lcmp,
    (a, b) =>
      `${a.high} !== ${b.high} ? ${a.high} < ${b.high} ? -1 : 1 : ${a.low} === ${b.low} ? 0 : ${isBelow(a.low, b.low)} ? -1 : 1`,
  ],
]);

function formulaOf({ operation, inputs, scope }: Step): Formula | undefined {
  if (!scope.program.hasWideLongs) return undefined;
  // The form has made a product of each shift by a constant.
  const factor = operation === ARITHMETIC.lmul && inputs[1].constant?.value;
  const distance = typeof factor === "number" && factor > 0 ? Math.round(Math.log2(factor)) : 0;
  return 2 ** distance === factor ? (a) => shiftLeft(a, { high: "0", low: `${distance}` }) : FORMULAS.get(operation);
}

/** Prints the steps of a graph that have to do with halves. */
export class Halves {
  /** The variables that may hold `undefined`. */
  private readonly split = new Set<Variable | undefined>();
  private readonly paired = new Set<Variable>();

  constructor({ nodes }: Graph) {
    const steps = nodes.flatMap((node) => node.steps);
    for (const step of steps) if (formulaOf(step)) this.split.add(step.output);
    for (const variable of this.split) {
      for (const { operation, inputs, output } of steps)
        if (operation === OP.move && inputs[0] === variable) this.split.add(output);
    }
  }

  /** Those of the halves that have been printed. */
  get declarations(): string[] {
    return [...this.paired].map(({ id }) => `h${id} = 0, l${id} = 0`);
  }

  /** An expression for its value, unless its name is one. */
  read(variable: Variable): string | undefined {
    if (!this.split.has(variable)) return undefined;
    const { high, low } = this.pair(variable);
    const whole = `v${variable.id}`;
    return `(${whole} === undefined ? fromHalves(${high}, ${low}) : ${whole})`;
  }

  print(step: Step): string | undefined {
    const { operation, inputs, output } = step;
    if (!output) return undefined;
    const [a, b = a] = inputs;
    if (operation === OP.move && this.split.has(a) && this.split.has(output))
      return this.assign(output, this.pair(a), `v${a.id}`);
    const result = formulaOf(step)?.(this.pair(a), this.pair(b));
    if (!result) return undefined;
    const ready = [...new Set([a, b])].map((input) => this.halve(input)).join(" ");
    return `${ready} ${typeof result === "string" ? `v${output.id} = ${result};` : this.assign(output, result, "undefined")}`;
  }

  private pair(variable: Variable): Pair {
    const { id, constant } = variable;
    if (constant) return { high: `(${highOf(constant.value)})`, low: `(${l2i(constant.value)})` };
    this.paired.add(variable);
    return { high: `h${id}`, low: `l${id}` };
  }

  private halve(variable: Variable): string {
    if (variable.constant) return "";
    const { high, low } = this.pair(variable);
    const whole = `v${variable.id}`;
    const ofNumber = `${low} = ${whole} | 0; ${high} = ${low} === ${whole} ? ${low} >> 31 : floor(${whole} * 2 ** -32) | 0;`;
    const ofBigInt = `WHOLE[0] = ${whole}; ${high} = HALVES[1]; ${low} = HALVES[0];`;
    return `if (typeof ${whole} === "number") { ${ofNumber} } else if (${whole} !== undefined) { ${ofBigInt} }`;
  }

  /** The output may be one of the inputs. */
  private assign(output: Variable, value: Pair, whole: string): string {
    const { high, low } = this.pair(output);
    return `t = ${value.high}; ${low} = ${value.low}; ${high} = t; v${output.id} = ${whole};`;
  }
}
