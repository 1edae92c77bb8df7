import type { Code } from "../classfile/ClassFile.ts";
import { type Kind, slotsOf } from "../classfile/descriptors.ts";
import { type Instruction, type Instructions, readInstructions } from "../classfile/instructions.ts";
import type { Value } from "../declarations/Declaration.ts";
import { VerifyError } from "../lang/errors.ts";
import type { LoadedMethod } from "../runtime/loaded.ts";
import { Block, Program, type Register } from "./Program.ts";

const NEGATIVE_ZERO = Symbol("-0");

/** One method on its way into the typed form: what its blocks share. */
export class Unit {
  readonly program: Program;
  readonly code: Code;
  readonly instructions: Instructions;
  /** By position: 1 where a block begins. */
  readonly leaders: Uint8Array;
  /** The blocks that the flow has reached, in that order. */
  readonly reached: Block[] = [];
  /** The local variables that an object is put in between its `new` and its constructor. Only obfuscators do that. */
  readonly slotsOfNewObjects = new Set<number>();
  /** By the first instruction of a handler: whether it has been found to discard what it catches. */
  readonly discards = new Map<Instruction, boolean>();
  /** Whether it calls other bytecode, and so could be part of a recursion. */
  callsJava = false;
  /** Whether local 0 holds the receiver throughout. */
  readonly isThisFixed: boolean;
  private readonly blocksByPc = new Map<number, Block>();
  private readonly constants = new Map<unknown, Register>();

  constructor(
    readonly method: LoadedMethod,
    parameterSlots: number,
  ) {
    this.code = method.bytecode;
    this.instructions = readInstructions(this.code);
    const leaders = new Uint8Array(this.code.bytes.length + 1).fill(1, 0, 1);
    this.leaders = leaders;
    for (const { start, end, target } of this.code.handlers) leaders[start] = leaders[end] = leaders[target] = 1;
    let localCount = parameterSlots;
    let isThisFixed = !method.isStatic;
    for (const instruction of this.instructions.all) {
      const { name, operand, targets, next, leaves, usesLocal } = instruction;
      if (targets.length > 0) for (const target of targets) leaders[target] = 1;
      if (targets.length > 0 || leaves) leaders[next] = 1;
      if (name === "new") this.noteStoresAfter(instruction);
      if (!usesLocal) continue;
      localCount = Math.max(localCount, operand + 1);
      if (operand === 0 && !name.endsWith("load")) isThisFixed = false;
    }
    this.isThisFixed = isThisFixed;
    this.program = new Program(method, localCount);
  }

  private noteStoresAfter({ next }: Instruction): void {
    for (let after = this.instructions.byPc[next]; after; after = this.instructions.byPc[after.next]) {
      if (after.name === "astore") this.slotsOfNewObjects.add(after.operand);
      else if (after.name !== "dup") return;
    }
  }

  newBlock(pc: number): Block {
    const block = new Block(pc);
    this.program.blocks.push(block);
    return block;
  }

  blockAt(pc: number): Block {
    const block = this.blocksByPc.get(pc) ?? this.newBlock(pc);
    this.blocksByPc.set(pc, block);
    return block;
  }

  /** Notes that the flow gets to `pc` with such a stack. */
  reach(pc: number, stack: readonly Kind[]): Block {
    const block = this.blockAt(pc);
    const known = block.stack;
    if (!known) {
      block.stack = stack;
      this.reached.push(block);
    } else if (known.length !== stack.length || known.some((kind, depth) => slotsOf(kind) !== slotsOf(stack[depth]))) {
      throw this.malformed(`the stack has two shapes at ${pc}`);
    }
    return block;
  }

  local(slot: number, kind: Kind): Register {
    this.program.localKinds[slot].add(kind);
    return slot;
  }

  /** Names and strings from the class file reach generated code only as the values of such registers. */
  constant(value: Value): Register {
    const key = Object.is(value, -0) ? NEGATIVE_ZERO : value;
    let register = this.constants.get(key);
    if (register === undefined) {
      register = this.program.blank.push(value) - 1;
      this.constants.set(key, register);
      this.program.constants.add(register);
    }
    return register;
  }

  /** Undefined unless the register is a constant. */
  valueOf(register: Register): Value {
    return this.program.constants.has(register) ? this.program.blank[register] : undefined;
  }

  malformed(reason: string): VerifyError {
    return new VerifyError(`${this.method.describePlace(0)}: ${reason}`);
  }
}
