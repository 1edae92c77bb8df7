import type { Kind } from "../classfile/descriptors.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import type { Field } from "../runtime/JavaClass.ts";
import type { LoadedMethod } from "../runtime/loaded.ts";
import type { CallSite } from "./CallSite.ts";
import type { Operation } from "./operations.ts";

/** An index into a method's values: its local variables, and then the slots of its operand stack and its constants. */
export type Register = number;

/** How to save the method at a `pause` or a `charge`. */
export interface Stop {
  readonly resumePc: number;
  /** Whether it stops in a call whose result goes on the stack. */
  readonly takesResult: boolean;
  readonly stack: readonly Register[];
}

/** One step of the typed form. Every one has the same shape, for the interpreter's sake. */
export class Op {
  readonly id: number;
  readonly a: Register;
  readonly b: Register;
  readonly c: Register;
  to: Register = -1;
  next: Op | undefined;
  /** For an operation that can fail, the handler that it goes to instead, if that ignores the exception. */
  targets: readonly Block[] = NO_TARGETS;
  field: Field | undefined;
  site: CallSite | undefined;
  stop: Stop | undefined;
  /** For a switch: the index among its `targets` for each key. The last target is the default. */
  cases: ReadonlyMap<number, number> | undefined;

  constructor(
    readonly operation: Operation,
    readonly inputs: readonly Register[],
    readonly pc: number,
    readonly block: Block,
  ) {
    this.id = operation.id;
    this.a = inputs[0] ?? 0;
    this.b = inputs[1] ?? 0;
    this.c = inputs[2] ?? 0;
  }
}

const NO_TARGETS: readonly Block[] = [];

/** Operations that run straight through, to one that jumps, returns or throws. */
export class Block {
  readonly ops: Op[] = [];
  /** The kinds on the operand stack at its start, once the flow has reached it. */
  stack: readonly Kind[] | undefined;
  /** The kind that it first takes each local variable to be, or undefined for one that it first sets. */
  readonly firstUses: (Kind | undefined)[] = [];
  /** How often the interpreter has entered it. */
  runs = 0;
  /** For the block that pays for a jump backwards: where that goes. */
  loopHead: Block | undefined;
  /** For such a head: optimised code that takes the registers, and goes on from here. */
  optimised: Executable | undefined;

  constructor(readonly pc: number) {}
}

/** Where a saved frame goes on, and the registers that its operand stack goes in. */
export interface ResumePoint {
  readonly block: Block;
  readonly index: number;
  readonly stack: readonly Register[];
}

/** A method as the interpreter and the optimiser take it: linked, with registers in place of the operand stack. */
export class Program {
  /** What the registers hold at the start. With a null from the first, every such list is of one sort to the engine. */
  readonly blank: Value[] = [null];
  readonly constants = new Set<Register>();
  /** By depth. At the start of a block the operand stack is in these. */
  readonly stackRegisters: Register[] = [];
  /** The kinds of value that each local variable ever holds. */
  readonly localKinds: Set<Kind>[] = [];
  readonly parameters: Register[] = [];
  readonly blocks: Block[] = [];
  readonly resumePoints = new Map<number, ResumePoint>();
  /** The local variables that the code changes. */
  readonly assigned = new Set<Register>();
  entry = new Block(0);
  /** It calls nothing and is never suspended, so no other code can run before it is over. */
  isAtomic = true;
  maySuspend = false;
  entersMonitors = false;
  /** The operations that the interpreter has run since the method was last optimised, and how many make that worth it. */
  heat = 0;
  threshold = 0;
  timesOptimised = 0;
  /** How often optimised code has found another array in a field than it was made for. */
  wrongGuesses = 0;
  /** Whether its arithmetic has met a long that no double can hold. */
  hasWideLongs = false;

  constructor(
    readonly method: LoadedMethod,
    readonly localCount: number,
  ) {
    for (let slot = 0; slot < localCount; slot++) {
      this.blank[slot] = null;
      this.localKinds.push(new Set());
    }
  }

  stackRegister(depth: number): Register {
    while (this.stackRegisters.length <= depth) this.stackRegisters.push(this.blank.push(0) - 1);
    return this.stackRegisters[depth];
  }

  /** A method that is linked, for the optimiser to put in line. */
  static readonly of = new WeakMap<object, Program>();
}
