import type { Code } from "../classfile/ClassFile.ts";
import { type Kind, slotsOf } from "../classfile/descriptors.ts";
import { type Instruction, leaves, readInstructions } from "../classfile/instructions.ts";
import { VerifyError } from "../lang/errors.ts";
import type { LoadedMethod } from "../runtime/loaded.ts";
import type { SupportName } from "./support.ts";

export interface Line {
  readonly pc: number;
  /** A jump stands in it as `@target@`, until the blocks are laid out. */
  readonly text: string;
}

/** Instructions that run straight through. On entry the operand stack is in `s0`, `s1` and so on. */
export interface Block {
  readonly pc: number;
  /** Blocks are numbered as the flow reaches them. */
  readonly id: number;
  readonly stack: readonly Kind[];
  readonly lines: Line[];
  readonly successors: Set<number>;
}

/** A place where the method can be suspended. */
export interface Stop {
  readonly pc: number;
  readonly resumePc: number;
  readonly takesResult: boolean;
}

/** One compilation of one method: what its blocks share. */
export class Unit {
  readonly code: Code;
  readonly instructions: ReadonlyMap<number, Instruction>;
  /** Where blocks begin. */
  readonly leaders: Set<number>;
  readonly blocks = new Map<number, Block>();
  readonly stops: Stop[] = [];
  /** The kinds of value that each local variable ever holds. */
  readonly locals = new Map<number, Set<Kind>>();
  /** Names and strings from the class file reach the code only as values in this table. */
  readonly links = new Map<unknown, string>();
  readonly support = new Set<SupportName>();
  /** The local variables that an object is put in between its `new` and its constructor. Only obfuscators do that. */
  readonly slotsOfNewObjects = new Set<number>();
  /** By the first instruction of a handler: whether it has been found to discard what it catches. */
  readonly discards = new Map<Instruction, boolean>();
  /** Whether it calls other bytecode, and so could be part of a recursion. */
  callsJava = false;

  constructor(
    readonly method: LoadedMethod,
    resumePoints: Iterable<number>,
  ) {
    this.code = method.bytecode;
    this.instructions = readInstructions(this.code);
    const boundaries = this.code.handlers.flatMap(({ start, end, target }) => [start, end, target]);
    this.leaders = new Set([0, ...boundaries, ...resumePoints]);
    for (const instruction of this.instructions.values()) {
      for (const target of instruction.targets) this.leaders.add(target);
      if (instruction.targets.length > 0 || leaves(instruction)) this.leaders.add(instruction.next);
      if (instruction.name === "new") this.noteStoresAfter(instruction);
    }
  }

  private noteStoresAfter({ next }: Instruction): void {
    for (let after = this.instructions.get(next); after; after = this.instructions.get(after.next)) {
      if (after.name === "astore") this.slotsOfNewObjects.add(after.operand);
      else if (after.name !== "dup") return;
    }
  }

  /** Notes that the flow gets to `pc` with such a stack. */
  reach(pc: number, stack: readonly Kind[]): void {
    const known = this.blocks.get(pc);
    const shape = (kinds: readonly Kind[]) => kinds.map(slotsOf).join("");
    if (!known) this.blocks.set(pc, { pc, id: this.blocks.size, stack, lines: [], successors: new Set() });
    else if (shape(known.stack) !== shape(stack)) throw this.malformed(`the stack has two shapes at ${pc}`);
  }

  local(slot: number, kind: Kind): string {
    this.locals.set(slot, (this.locals.get(slot) ?? new Set<Kind>()).add(kind));
    return `l${slot}`;
  }

  link(value: unknown): string {
    const name = this.links.get(value) ?? `k${this.links.size}`;
    this.links.set(value, name);
    return name;
  }

  use(name: SupportName): string {
    this.support.add(name);
    return name;
  }

  malformed(reason: string): VerifyError {
    return new VerifyError(`${this.method.describePlace(0)}: ${reason}`);
  }
}
