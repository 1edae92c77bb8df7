import type { Value } from "../declarations/Declaration.ts";
import type { Block, Op, Program } from "../form/Program.ts";
import type { Place } from "../lang/places.ts";

/** One call of a method, as the interpreter runs it. Optimised code hands over what it cannot do as one of these. */
export class Activation implements Place {
  /** The operation to run next, or the one that is under way. Undefined while optimised code runs in its place. */
  op: Op | undefined;
  /** Whether `op` is a `pause` or a `charge` that has had its turn, and needs what comes of it seen to. */
  isStopped = false;
  /** The call at `op`, if optimised code had it in line and has not finished it. */
  callee: Activation | undefined;
  below: Place | undefined;

  constructor(
    readonly program: Program,
    readonly registers: Value[] = program.blank.slice(),
  ) {}

  get method() {
    return this.program.method;
  }

  get pc(): number | undefined {
    return this.op?.pc;
  }

  enter(block: Block, index = 0): this {
    block.runs++;
    this.program.heat += block.ops.length - index;
    this.op = block.ops[index];
    this.isStopped = false;
    return this;
  }

  /** Goes to the handler for what the instruction at `pc` threw. False if there is none. */
  catch(pc: number, error: unknown): boolean {
    const { program } = this;
    const handler = program.resumePoints.get(program.method.handlerFor(pc, error) ?? -1);
    if (!handler) return false;
    this.registers[handler.stack[0]] = error;
    this.enter(handler.block);
    return true;
  }
}
