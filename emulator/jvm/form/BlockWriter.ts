import { type Kind, slotsOf } from "../classfile/descriptors.ts";
import type { Instruction } from "../classfile/instructions.ts";
import { ArrayIndexOutOfBoundsException, NullPointerException } from "../lang/exceptions.ts";
import { ignoringHandler } from "./ignoredExceptions.ts";
import { OP, type Operation } from "./operations.ts";
import { type Block, Op, type Register } from "./Program.ts";
import type { Unit } from "./Unit.ts";

/** A value on the operand stack. A local variable or a constant stays in its own register. */
export interface Operand {
  readonly kind: Kind;
  readonly register: Register;
  /** For a long: that it is a number, no larger than 2 to this power. */
  readonly bits?: number;
}

/** What a handler gets that never looks at it. */
const STAND_INS = {
  "java/lang/NullPointerException": new NullPointerException(),
  "java/lang/ArrayIndexOutOfBoundsException": new ArrayIndexOutOfBoundsException(),
};

const MAX_STACK = 1024;
/** A turn of a loop is charged by its length, within these bounds: a long body is seldom run from end to end. */
const LEAST_TURN_COST = 2;
const MOST_TURN_COST = 100;

/** Writes the operations of one block. The operand stack exists only here. */
export class BlockWriter {
  readonly stack: Operand[];
  /** Set once nothing more of the block can run. */
  isOver = false;
  pc: number;
  private readonly notNull = new Set<Register>();
  /** The operations from here on may still be rewritten, since no frame can go on from among them. */
  private firstOpen = 0;

  constructor(
    readonly unit: Unit,
    private readonly block: Block,
  ) {
    this.pc = block.pc;
    this.stack = (block.stack ?? []).map((kind, depth) => ({ kind, register: unit.program.stackRegister(depth) }));
    if (unit.isThisFixed) this.notNull.add(0);
  }

  emit(operation: Operation, ...inputs: Register[]): Op {
    const { ops } = this.block;
    const op = new Op(operation, inputs, this.pc, this.block);
    if (ops.length > 0) ops[ops.length - 1].next = op;
    ops.push(op);
    return op;
  }

  /** Emits an operation whose result goes in a register. */
  assign(to: Register, operation: Operation, ...inputs: Register[]): Op {
    const op = this.emit(operation, ...inputs);
    op.to = to;
    this.notNull.delete(to);
    return op;
  }

  /** Emits an operation whose result goes on the stack. */
  compute(kind: Kind, operation: Operation, ...inputs: Register[]): Op {
    const op = this.assign(this.freeRegister(), operation, ...inputs);
    this.push(kind, op.to);
    return op;
  }

  computeNew(operation: Operation, ...inputs: Register[]): void {
    this.notNull.add(this.compute("A", operation, ...inputs).to);
  }

  end(operation: Operation, inputs: Register[], targets: readonly Block[] = []): Op {
    const op = this.emit(operation, ...inputs);
    op.targets = targets;
    this.isOver = true;
    return op;
  }

  /** Ends the block with a function that throws. */
  fail(failure: () => void): void {
    const nothing = this.unit.constant(null);
    this.emit(OP.tell, this.unit.constant(failure), nothing, nothing);
    this.end(OP.return, [nothing]);
  }

  push(kind: Kind, register: Register, bits?: number): void {
    if (this.stack.length >= MAX_STACK) throw this.unit.malformed("the stack is too deep");
    this.stack.push({ kind, register, bits });
  }

  popOperand(kind?: Kind): Operand {
    const operand = this.stack.pop();
    if (!operand || (kind && operand.kind !== kind)) throw this.unit.malformed(`the stack is wrong at ${this.pc}`);
    return operand;
  }

  pop(kind: Kind): Register {
    return this.popOperand(kind).register;
  }

  /** Pops a reference that is about to be followed. */
  popObject(): Register {
    const object = this.pop("A");
    if (!this.notNull.has(object))
      this.catchIfIgnored(this.emit(OP.checkNull, object), "java/lang/NullPointerException");
    this.notNull.add(object);
    return object;
  }

  /** Pops the values that fill the top `count` slots, lowest first. */
  popSlots(count: number): Operand[] {
    const operands: Operand[] = [];
    for (let slots = 0; slots < count; slots += slotsOf(operands[0].kind)) operands.unshift(this.popOperand());
    return operands;
  }

  /** Has an operation's failure jump to its handler, where no exception has to be made or thrown. */
  catchIfIgnored(op: Op, exception: keyof typeof STAND_INS): void {
    const { unit } = this;
    const handler = ignoringHandler(unit, this.pc, exception);
    if (handler === undefined) return;
    const landing = new BlockWriter(unit, unit.newBlock(handler));
    landing.assign(unit.program.stackRegister(0), OP.move, unit.constant(STAND_INS[exception]));
    landing.end(OP.goto, [], [unit.blockAt(handler)]);
    op.targets = [landing.block];
  }

  /** The operation that made a value which has just been popped, `back` from the latest, if nothing else can see that. */
  makerOf(register: Register, back = 0): Op | undefined {
    const { ops } = this.block;
    const op = ops.length - back > this.firstOpen ? ops[ops.length - 1 - back] : undefined;
    const isPrivate = register >= this.unit.program.localCount && !this.isOnStack(register);
    return op?.to === register && isPrivate ? op : undefined;
  }

  /** Takes back the latest operations. */
  retract(count: number): void {
    this.block.ops.length -= count;
  }

  /** The register of a local variable that is about to be read. */
  read(slot: number, kind: Kind): Register {
    if (!(slot in this.block.firstUses)) this.block.firstUses[slot] = kind;
    return this.unit.local(slot, kind);
  }

  /** Pops a value into a local variable. */
  store(slot: Register, kind: Kind): void {
    if (!(slot in this.block.firstUses)) this.block.firstUses[slot] = undefined;
    this.detach(slot);
    const source = this.pop(kind);
    const maker = this.makerOf(source);
    const isNotNull = this.notNull.has(source);
    if (maker) maker.to = slot;
    else this.assign(slot, OP.move, source);
    if (isNotNull) this.notNull.add(slot);
    else this.notNull.delete(slot);
    if (maker) this.notNull.delete(source);
  }

  /** Comes before a local variable changes, so that the stack no longer depends on it. */
  detach(slot: Register): void {
    this.unit.program.assigned.add(slot);
    if (this.isOnStack(slot)) this.copyAside(slot, this.freeRegister());
  }

  /** Suspends the method, with the stack as it is now, if the operation before came back unwinding. */
  pause(resumePc: number, takesResult = false): void {
    const stack = this.stack.slice(0, this.stack.length - Number(takesResult)).map(({ register }) => register);
    this.emit(OP.pause).stop = { resumePc, takesResult, stack };
    this.unit.program.maySuspend = true;
  }

  charge(cost: number, resumePc: number): void {
    const stack = this.stack.map(({ register }) => register);
    this.emit(OP.charge, this.unit.constant(cost)).stop = { resumePc, takesResult: false, stack };
    this.unit.program.maySuspend = true;
  }

  /** Lets a saved frame go on from here. The start of a block comes first. */
  allowResuming(pc: number): void {
    const { resumePoints } = this.unit.program;
    this.firstOpen = this.block.ops.length;
    if (this.firstOpen > 0 && this.unit.leaders[pc]) return;
    resumePoints.set(pc, {
      block: this.block,
      index: this.firstOpen,
      stack: this.stack.map(({ register }) => register),
    });
  }

  /** Puts the stack in its registers, as every block expects. Returns where the `deciding` values then are. */
  spill(...deciding: Register[]): Register[] {
    const { program } = this.unit;
    let kept = deciding;
    this.stack.forEach((_, depth) => {
      const home = program.stackRegister(depth);
      if (this.stack[depth].register === home) return;
      if (this.isOnStack(home) || kept.includes(home)) {
        const spare = this.freeRegister(kept);
        this.copyAside(home, spare);
        kept = kept.map((register) => (register === home ? spare : register));
      }
      const { kind, register } = this.stack[depth];
      this.assign(home, OP.move, register);
      this.stack[depth] = { kind, register: home };
    });
    return kept;
  }

  /** The way to the block at `pc`, after a `spill`. */
  edgeTo(pc: number): Block {
    this.unit.reach(pc, this.kinds);
    return this.uncheckedEdgeTo(pc);
  }

  /** Every loop has a jump backwards, so that is what pays. */
  uncheckedEdgeTo(pc: number): Block {
    const target = this.unit.blockAt(pc);
    if (pc > this.pc) return target;
    const toll = this.unit.newBlock(this.pc);
    toll.stack = this.kinds;
    toll.loopHead = target;
    const writer = new BlockWriter(this.unit, toll);
    writer.charge(Math.min(MOST_TURN_COST, Math.max(LEAST_TURN_COST, (this.pc - pc) >> 1)), pc);
    writer.end(OP.goto, [], [target]);
    return toll;
  }

  get kinds(): Kind[] {
    return this.stack.map(({ kind }) => kind);
  }

  /** A register of the stack's that holds nothing which is still needed. */
  freeRegister(taken: readonly Register[] = []): Register {
    for (let depth = this.stack.length; ; depth++) {
      const register = this.unit.program.stackRegister(depth);
      if (!this.isOnStack(register) && !taken.includes(register)) return register;
    }
  }

  private isOnStack(register: Register): boolean {
    for (const operand of this.stack) if (operand.register === register) return true;
    return false;
  }

  private copyAside(register: Register, spare: Register): void {
    this.assign(spare, OP.move, register);
    this.stack.forEach((operand, depth) => {
      if (operand.register === register) this.stack[depth] = { ...operand, register: spare };
    });
  }
}

/** Translates one instruction. */
export type Translator = (writer: BlockWriter, instruction: Instruction) => void;

/** By the names of the instructions. */
export type Translators = Record<string, Translator>;

export const kindOfLetter = (letter: string): Kind =>
  letter === "l" ? "J" : "bcs".includes(letter) ? "I" : (letter.toUpperCase() as Kind);

/** The same translation for each of the kinds, with the letter that the instruction's name begins with. */
export function forKinds(
  letters: string,
  suffix: string,
  make: (kind: Kind, letter: string) => Translator,
): Translators {
  return Object.fromEntries([...letters].map((letter) => [letter + suffix, make(kindOfLetter(letter), letter)]));
}
