import { type Kind, slotsOf } from "../classfile/descriptors.ts";
import type { Instruction } from "../classfile/instructions.ts";
import { isIgnored } from "./ignoredExceptions.ts";
import type { SupportName } from "./support.ts";
import type { Block, Unit } from "./Unit.ts";

/** A value on the operand stack, as an expression that cannot throw and reads only variables. */
export interface Operand {
  readonly kind: Kind;
  readonly code: string;
  /** For the result of an `lcmp` or the like, so that the branch after it can compare directly. */
  readonly comparison?: { readonly left: string; readonly right: string; readonly unordered: number };
  /** For a long: its value as a double, the conditions on which that is right, and the slow way to its true value. */
  readonly forms?: LongForms;
}

export interface LongForms {
  readonly quick: string;
  readonly conditions: readonly string[];
  readonly exact: string;
  /** The one or two ints whose product it is. */
  readonly factors?: readonly string[];
  /** Its low 32 bits, where int arithmetic alone can give them. */
  readonly low?: string;
}

const FAILURES = {
  nullPointer: { className: "java/lang/NullPointerException", standIn: "ignoredNullPointer" },
  outOfBounds: { className: "java/lang/ArrayIndexOutOfBoundsException", standIn: "ignoredOutOfBounds" },
} as const;

const ATOM = /^(?:[\w.]+|\(-[\w.]+\))$/;
const LONGEST_EXPRESSION = 200;
const MAX_STACK = 1024;
/** A turn of a loop is charged by its length, within these bounds: a long body is seldom run from end to end. */
const LEAST_TURN_COST = 2;
const MOST_TURN_COST = 100;

/** Writes the JavaScript of one block. The operand stack exists only here: values become expressions and constants. */
export class BlockWriter {
  stack: Operand[];
  /** Set once nothing more of the block can run. */
  isOver = false;
  private pc: number;
  private temporaries = 0;
  private readonly notNull = new Set<string>();

  constructor(
    readonly unit: Unit,
    private readonly block: Block,
    thisIsFixed: boolean,
  ) {
    this.pc = block.pc;
    this.stack = block.stack.map((kind, depth) => ({ kind, code: `s${depth}` }));
    if (thisIsFixed) this.notNull.add("l0");
  }

  begin({ pc }: Instruction): void {
    this.pc = pc;
  }

  emit(text: string): void {
    this.block.lines.push({ pc: this.pc, text });
  }

  end(text: string): void {
    this.emit(text);
    this.isOver = true;
  }

  call(name: SupportName, ...args: (string | number)[]): string {
    return `${this.unit.use(name)}(${args})`;
  }

  push(kind: Kind, code: string, notes?: Pick<Operand, "comparison" | "forms">): void {
    if (this.stack.length >= MAX_STACK) throw this.unit.malformed("the stack is too deep");
    this.stack.push(code.length > LONGEST_EXPRESSION ? this.compute(kind, code) : { kind, code, ...notes });
  }

  /** Pushes what has to be worked out now, because it can throw, or reads something that can change. */
  pushComputed(kind: Kind, code: string): void {
    this.push(kind, this.compute(kind, code).code);
  }

  pushNew(code: string): void {
    const { code: name } = this.compute("A", code);
    this.notNull.add(name);
    this.push("A", name);
  }

  compute(kind: Kind, code: string): Operand {
    const name = `t${this.temporaries++}`;
    this.emit(`const ${name} = ${code};`);
    return { kind, code: name };
  }

  popOperand(kind?: Kind): Operand {
    const operand = this.stack.pop();
    if (!operand || (kind && operand.kind !== kind)) throw this.unit.malformed(`the stack is wrong at ${this.pc}`);
    return operand;
  }

  pop(kind: Kind): string {
    return this.popOperand(kind).code;
  }

  /** Pops a value as a name or a literal, which can be repeated at no cost. */
  popAtom(kind: Kind): string {
    return this.atom(this.popOperand(kind)).code;
  }

  /** Pops a reference that is about to be followed. */
  popObject(): string {
    const object = this.popAtom("A");
    if (!this.notNull.has(object)) this.emit(`if (${object} === null) ${this.failure("nullPointer")}`);
    this.notNull.add(object);
    return object;
  }

  /** The statement that throws. Within a method that has handlers it is a jump, which costs far less. */
  raise(throwable: string): string {
    return this.unit.code.handlers.length > 0 ? `{ s0 = ${throwable}; break attempt; }` : `throw ${throwable};`;
  }

  /** The statement for a check that has failed. */
  failure(name: keyof typeof FAILURES, ...args: string[]): string {
    const { className, standIn } = FAILURES[name];
    return isIgnored(this.unit, this.pc, className) ? this.raise(this.call(standIn)) : `${this.call(name, ...args)};`;
  }

  /** Pops the values that fill the top `count` slots, lowest first. */
  popSlots(count: number): Operand[] {
    const operands: Operand[] = [];
    for (let slots = 0; slots < count; slots += slotsOf(operands[0].kind))
      operands.unshift(this.atom(this.popOperand()));
    return operands;
  }

  /** Assigns to a local variable, once the stack no longer depends on its old value. */
  store(variable: string, code: string): void {
    this.detach(new RegExp(`\\b${variable}\\b`));
    this.emit(`${variable} = ${code};`);
    this.notNull.delete(variable);
  }

  /** The statement that saves the method, with the stack as it is now, to go on at `resumePc`. */
  suspension(resumePc: number, takesResult = false): string {
    const stop = this.unit.stops.push({ pc: this.pc, resumePc, takesResult }) - 1;
    const stack = this.stack.length > 0 ? ` stack = [${this.stack.map(({ code }) => code)}];` : "";
    return `{ stop = ${stop};${stack} break run; }`;
  }

  /** Uses fuel, and suspends the method when there is none left. */
  charge(cost: number, resumePc: number): string {
    return `if ((${this.unit.use("cpu")}.fuel -= ${cost}) < 0) ${this.suspension(resumePc)}`;
  }

  /** Puts the stack in its variables, as every block expects. Returns `deciding` in a form that this cannot disturb. */
  spill(deciding = ""): string {
    if (this.stack.every(({ code }, depth) => code === `s${depth}`)) return deciding;
    const kept = /\bs\d/.test(deciding) ? this.compute("I", deciding).code : deciding;
    this.stack = this.stack.map((operand, depth) => {
      return operand.code !== `s${depth}` && /\bs\d/.test(operand.code)
        ? this.compute(operand.kind, operand.code)
        : operand;
    });
    this.stack = this.stack.map(({ kind, code }, depth) => {
      if (code !== `s${depth}`) this.emit(`s${depth} = ${code};`);
      return { kind, code: `s${depth}` };
    });
    return kept;
  }

  /** The statements that go to another block, after a `spill`. Every loop has a jump backwards, so that is what pays. */
  jump(target: number): string {
    this.unit.reach(
      target,
      this.stack.map(({ kind }) => kind),
    );
    return this.jumpUnchecked(target);
  }

  jumpUnchecked(target: number): string {
    this.block.successors.add(target);
    const cost = Math.min(MOST_TURN_COST, Math.max(LEAST_TURN_COST, (this.pc - target) >> 1));
    return target <= this.pc ? `${this.charge(cost, target)} @${target}@` : `@${target}@`;
  }

  private atom(operand: Operand): Operand {
    return ATOM.test(operand.code) ? operand : this.compute(operand.kind, operand.code);
  }

  private detach(variable: RegExp): void {
    this.stack = this.stack.map((operand) =>
      variable.test(operand.code) ? this.compute(operand.kind, operand.code) : operand,
    );
  }
}

export function literal(value: number | bigint): string {
  const text = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : `${value}`;
  return text[0] === "-" ? `(${text})` : text;
}

/** Translates one instruction. */
export type Translator = (writer: BlockWriter, instruction: Instruction) => void;

/** By the names of the instructions. */
export type Translators = Record<string, Translator>;

/** The same translation for each of the kinds, with the letter that the instruction's name begins with. */
export function forKinds(letters: string, suffix: string, make: (kind: Kind) => Translator): Translators {
  return Object.fromEntries(
    [...letters].map((letter) => [letter + suffix, make(letter === "l" ? "J" : (letter.toUpperCase() as Kind))]),
  );
}
