import { taking } from "../runtime/cpu.ts";
import { CLASS } from "../runtime/JavaClass.ts";

// What each operation of the typed form does, as JavaScript. The interpreter and the optimiser both print from this, so
// the two cannot disagree. The code may name what is in runtime/support.ts, and use `t` for a moment.

/** `a`, `b` and `c` are the inputs. `field` makes the expression for the operation's field of an object. */
export type Template = (a: string, b: string, c: string, field: (holder: string) => string) => string;

export interface Meaning {
  /** The operation throws if this holds, by calling `failure`. */
  readonly failsIf?: Template;
  readonly failure?: Template;
  /** An expression for its result. */
  readonly value?: Template;
  /** A statement, for one that has no result. */
  readonly effect?: Template;
  /** A branch goes to its first target if this holds, and otherwise to its second. */
  readonly test?: Template;
  /** Whether it may use fuel, or throw other than by `failure`. */
  readonly usesCpu?: boolean;
}

export interface Operation extends Meaning {
  readonly id: number;
}

export const OPERATIONS: Operation[] = [];

function define(meaning: Meaning): Operation {
  const operation = { id: OPERATIONS.length, ...meaning };
  OPERATIONS.push(operation);
  return operation;
}

function defineAll<Name extends string>(meanings: Record<Name, Meaning>): Record<Name, Operation> {
  const entries = Object.entries<Meaning>(meanings).map(([name, meaning]) => [name, define(meaning)]);
  return Object.fromEntries(entries);
}

const value = (template: Template): Meaning => ({ value: template });
const unary = (name: string) => value((a) => `${name}(${a})`);
const binary = (name: string) => value((a, b) => `${name}(${a}, ${b})`);
const infix = (operator: string) => value((a, b) => `${a} ${operator} ${b}`);
const ofInts = (operator: string) => value((a, b) => `${a} ${operator} ${b} | 0`);
const ofFloats = (operator: string) => value((a, b) => `fround(${a} ${operator} ${b})`);
const comparison = (unordered: number) =>
  value((a, b) => `${a} < ${b} ? -1 : ${a} > ${b} ? 1 : ${a} === ${b} ? 0 : ${unordered}`);

/** In doubles if both longs are numbers and the result is exact, and otherwise by the function of runtime/longs.ts. */
const ofLongs = (name: string, formula: (a: string, b: string) => string) =>
  value(
    (a, b) =>
      `typeof ${a} === "number" && typeof ${b} === "number" && abs(t = ${formula(a, b)}) < 2 ** 53 ? t : ${name}(${a}, ${b})`,
  );

// Adding 0 turns a negative zero into zero.
const product = (a: string, b: string) => `${a} * ${b} + 0`;
const quotient = (a: string, b: string) => `trunc(${a} / ${b}) + 0`;
const remainder = (a: string, b: string) => `${a} - trunc(${a} / ${b}) * ${b} + 0`;

/** By the names of the instructions, where there is one. */
export const ARITHMETIC = defineAll({
  ...{ iadd: ofInts("+"), isub: ofInts("-"), imul: binary("imul"), idiv: ofInts("/"), irem: ofInts("%") },
  ...{
    ishl: infix("<<"),
    ishr: infix(">>"),
    iushr: ofInts(">>>"),
    iand: infix("&"),
    ior: infix("|"),
    ixor: infix("^"),
  },
  ...{ fadd: ofFloats("+"), fsub: ofFloats("-"), fmul: ofFloats("*"), fdiv: ofFloats("/"), frem: ofFloats("%") },
  ...{ dadd: infix("+"), dsub: infix("-"), dmul: infix("*"), ddiv: infix("/"), drem: infix("%") },
  ...{ ineg: value((a) => `-${a} | 0`), dneg: value((a) => `-${a}`), lneg: unary("lneg") },
  ...{
    i2b: value((a) => `${a} << 24 >> 24`),
    i2c: value((a) => `${a} & 65535`),
    i2s: value((a) => `${a} << 16 >> 16`),
  },
  ...{ d2f: unary("fround"), d2i: unary("d2i"), d2l: unary("d2l"), l2f: unary("l2f"), l2d: unary("l2d") },
  ...{ lcmp: comparison(0), dcmpl: comparison(-1), dcmpg: comparison(1) },
  ...{ land: binary("land"), lor: binary("lor"), lxor: binary("lxor") },
  ...{ lshl: binary("lshl"), lshr: binary("lshr"), lushr: binary("lushr") },
  ladd: ofLongs("ladd", (a, b) => `${a} + ${b}`),
  lsub: ofLongs("lsub", (a, b) => `${a} - ${b}`),
  lmul: ofLongs("lmul", product),
  ldiv: ofLongs("ldiv", quotient),
  lrem: ofLongs("lrem", remainder),
  l2i: value((a) => `typeof ${a} === "number" ? ${a} | 0 : l2i(${a})`),
  /** `c` is 2 to the power of minus `b`. */
  lshrBy: value((a, b, c) => `typeof ${a} === "number" ? floor(${a} * ${c}) : lshr(${a}, ${b})`),
  /** For longs that are known to be numbers, with a result that is known to be exact. */
  ...{ exactProduct: value(product), exactQuotient: value(quotient), exactRemainder: value(remainder) },
  exactFloor: value((a, b) => `floor(${a} * ${b})`),
  exactInt: value((a) => `${a} | 0`),
  /** `(int) ((long) a * b >> c)`, which is how games multiply, from three products of ints. `c` is 1 to 16. */
  fixedProduct: value((a, b, c) => {
    const [lowA, lowB] = [a, b].map((int) => `${int} & (1 << ${c}) - 1`);
    return `(imul(${a}, ${b} >> ${c}) + imul(${a} >> ${c}, ${lowB}) | 0) + (imul(${lowA}, ${lowB}) >>> ${c}) | 0`;
  }),
});

/** A bigint to or from one of these shows that a method's longs are wide. */
export const SIGNS_OF_WIDE_LONGS: ReadonlySet<Operation> = new Set(
  (["ladd", "lsub", "lmul", "land", "lor", "lxor", "lshl", "lshr", "lshrBy", "lushr"] as const).map(
    (name) => ARITHMETIC[name],
  ),
);

export const CONDITIONS = { eq: "===", ne: "!==", lt: "<", ge: ">=", gt: ">", le: "<=" };

export type Condition = keyof typeof CONDITIONS;

function defineBranches(): Record<Condition, Operation> {
  const branch = (operator: string): Meaning => ({ test: (a, b) => `${a} ${operator} ${b}` });
  return defineAll(Object.fromEntries(Object.entries(CONDITIONS).map(([name, operator]) => [name, branch(operator)])));
}

/** Alike but for what the interpreter's code for each gets to see, which keeps that for ints quick. */
export const BRANCHES = { ints: defineBranches(), others: defineBranches() };

// No element is undefined, and the engine checks the bounds anyway. The `| 0` keeps forged code from naming a property.
const inBounds: Meaning = {
  failsIf: (a, b) => `(t = ${a}[${b} | 0]) === undefined`,
  failure: (a, b) => `outOfBounds(${a}, ${b})`,
};

/** By the letter that the instruction's name begins with. */
export const ELEMENTS = Object.fromEntries(
  [..."ilfdabcs"].map((letter) => {
    const load = define({ ...inBounds, value: () => "t" });
    const store = define({ ...inBounds, effect: (a, b, c) => `${a}[${b} | 0] = ${c}` });
    return [letter, { load, store }];
  }),
);

const INSTANCE_TESTS = {
  object: (a: string) => `${a} !== null`,
  string: (a: string) => `isString(${a})`,
  /** `b` is a JavaScript class. */
  prototype: (a: string, b: string) => `${a} instanceof ${b}`,
  /** `b` is a Java class. */
  general: (a: string, b: string) => `isInstance(${a}, ${b})`,
};

export type InstanceTest = keyof typeof INSTANCE_TESTS;

/** A cast's `c` is the Java class. */
export const TYPE_CHECKS = Object.fromEntries(
  Object.entries(INSTANCE_TESTS).map(([name, holds]) => {
    const ask = define(value((a, b) => `${holds(a, b)} ? 1 : 0`));
    const cast = define({
      failsIf: (a, b) => `!(${holds(a, b)}) && ${a} !== null`,
      failure: (a, _, c) => `failCast(${a}, ${c})`,
    });
    return [name, { ask, cast }];
  }),
);

export const OP = defineAll({
  move: value((a) => a),
  checkNull: { failsIf: (a) => `${a} === null`, failure: () => "nullPointer()" },
  checkDivisor: { failsIf: (a) => `${a} === 0`, failure: () => "divisionByZero()" },
  /**
   * `b` is the index, since one that is out of bounds fails first. The usual case is written out, so that the engine
   * learns the classes of each store apart.
   */
  checkStore: {
    failsIf: (a, b, c) =>
      `${c} !== null && ${c}.${CLASS} !== ${a}.type.lastStored && !canStore(${a}, ${c}) && ${b} >>> 0 < ${a}.length`,
    failure: (_, __, c) => `failStore(${c})`,
  },
  /** `b` throws. */
  checkUnlinked: { failsIf: (a) => `${a} !== null`, failure: (_, b) => `${b}()` },
  arrayLength: value((a) => `${a}.length`),
  getField: value((a, _, __, field) => field(a)),
  putField: { effect: (a, b, _, field) => `${field(a)} = ${b}` },
  /** `a` is a function of ours. */
  ask: value((a, b) => `${a}(${b})`),
  tell: { effect: (a, b, c) => `${a}(${b}, ${c})`, usesCpu: true },
  born: value((a) => `born(${a})`),
  /** `a` is the JavaScript class, `b` the bytes, and `c` the Java class, which only an `Unborn` takes. */
  newObject: { value: (a, b, c) => `(${taking(b)}, new ${a}(${c}))`, usesCpu: true },
  newArray: { value: (a, b) => `newArray(${a}, ${b})`, usesCpu: true },
  /** Puts another dimension around the `Lengths` for `newArrays`. */
  lengths: value((a, b) => `{ length: ${a}, inner: ${b} }`),
  newArrays: { value: (a, b) => `newArrays(${a}, ${b})`, usesCpu: true },
  needClass: { effect: (a) => `${a}.isReady || initialise(${a})`, usesCpu: true },
  raise: { effect: (a) => `raise(${a})`, usesCpu: true },
  enterMonitor: { effect: (a) => `enterMonitor(${a})`, usesCpu: true },
  exitMonitor: { effect: (a) => `exitMonitor(${a})`, usesCpu: true },

  // The interpreter and the optimiser each have their own way with the rest.
  call: { usesCpu: true },
  /** If the operation before it came back unwinding, suspends the method or looks for a handler. */
  pause: {},
  /** Uses `a` fuel, and suspends the method when there is none left. */
  charge: {},
  goto: {},
  switch: {},
  return: {},
});
