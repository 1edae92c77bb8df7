import { dotted, parseSignature } from "../classfile/descriptors.ts";
import { type Instruction, readInstructions } from "../classfile/instructions.ts";
import { ClassFormatError, VerifyError } from "../lang/errors.ts";
import { type Hierarchy, isAssignable, mergeTypes } from "./Hierarchy.ts";
import { type Context, MEMBER_RULES } from "./memberRules.ts";
import type { Subject } from "./Subject.ts";
import {
  describeType,
  isAddress,
  isWide,
  positionIn,
  THROWABLE,
  type Type,
  type TypeFrame,
  typeOfClass,
  typeOfDescriptor,
} from "./types.ts";
import { VALUE_RULES } from "./valueRules.ts";
import { WorkingFrame } from "./WorkingFrame.ts";

// Verification by type inference, as in section 4.10.2 of the JVM specification. It asks only that no value is used as
// what it is not, so like the VM it ignores access, the declared sizes of a frame, and code that cannot be reached.

/** How many types may be copied or compared for one method, since nested subroutines can multiply them without end. */
const MAX_WORK = 20_000_000;

/**
 * The types before each instruction that can be reached, in order of position. Throws a `VerifyError` that names the
 * class, the method and the cause if some path misuses a value.
 */
export function inferTypes(subject: Subject, hierarchy: Hierarchy): Map<number, TypeFrame> {
  let inference: Inference | undefined;
  try {
    inference = new Inference({ ...subject, instructions: readInstructions(subject.code) }, hierarchy);
    return inference.run();
  } catch (error) {
    if (!(error instanceof VerifyError || error instanceof ClassFormatError)) throw error;
    const { owner, name, descriptor } = subject;
    const culprit = inference?.current;
    const place = culprit ? `the ${culprit.name} at ${culprit.pc}${error instanceof VerifyError ? "" : ":"} ` : "";
    throw new VerifyError(`${dotted(owner.name)}.${name}${descriptor}: ${place}${error.message}`);
  }
}

/** An instruction, as reached by way of certain calls to subroutines. */
interface Visit {
  readonly instruction: Instruction;
  frame: TypeFrame;
}

class Inference {
  current: Instruction | undefined;
  /** A subroutine is followed once for each caller, so that the locals which it leaves alone keep their types. */
  private readonly visits = new Map<string | number, Visit>();
  private readonly pending = new Set<Visit>();
  private readonly hasSubroutines: boolean;
  private work = 0;

  constructor(
    private readonly context: Context,
    private readonly hierarchy: Hierarchy,
  ) {
    this.hasSubroutines = context.instructions.all.some(({ name }) => name === "jsr");
  }

  run(): Map<number, TypeFrame> {
    this.flow(0, entryFrame(this.context));
    for (const visit of this.pending) {
      this.pending.delete(visit);
      this.current = visit.instruction;
      this.follow(visit);
    }
    const frames = new Map<number, TypeFrame>();
    for (const { instruction, frame } of this.visits.values()) {
      this.current = instruction;
      const [known, general] = [frames.get(instruction.pc), this.hasSubroutines ? forAnyCaller(frame) : frame];
      frames.set(instruction.pc, known ? this.merge(known, general, instruction.pc) : general);
    }
    return new Map([...frames].sort(([one], [other]) => one - other));
  }

  private follow({ instruction, frame: before }: Visit): void {
    const { name, pc, next, operand, targets } = instruction;
    this.enterHandlers(pc, before);
    // Obfuscators leave junk after a call that never returns. The VM throws if it gets there.
    if (name === "invalid") return;
    const frame = new WorkingFrame(before, this.hierarchy);
    if (name === "ret") {
      const address = frame.local(operand, isAddress, "a return address");
      frame.replace(address, "top");
      this.flow(positionIn(address), frame);
      return;
    }
    (VALUE_RULES.get(name) ?? MEMBER_RULES[name])(frame, instruction, this.context);
    if (frame.locals !== before.locals) this.work += frame.locals.length;
    for (const target of targets) this.flow(target, frame);
    if (!instruction.leaves) this.flow(next, frame);
  }

  private enterHandlers(pc: number, { locals, owesConstructorCall }: TypeFrame): void {
    const { handlers } = this.context.code;
    this.work += handlers.length;
    for (const { start, end, target, className } of handlers) {
      if (pc < start || pc >= end) continue;
      const caught = className === null ? THROWABLE : typeOfClass(className);
      if (!isAssignable(caught, THROWABLE, this.hierarchy)) {
        throw new VerifyError(`has a handler for ${describeType(caught)}, which cannot be thrown`);
      }
      this.flow(target, { locals, stack: [caught], owesConstructorCall });
    }
  }

  private flow(pc: number, frame: TypeFrame): void {
    const key = this.hasSubroutines ? `${pc} ${addressesIn(frame.locals)} ${addressesIn(frame.stack)}` : pc;
    this.work += frame.stack.length + (typeof key === "string" ? key.length + frame.locals.length : 1);
    if (this.work > MAX_WORK) throw new VerifyError("is reached in too many ways to verify");
    const known = this.visits.get(key);
    if (known) {
      const merged = this.merge(known.frame, frame, pc);
      if (merged !== known.frame) this.pending.add(Object.assign(known, { frame: merged }));
      return;
    }
    // A visit costs memory as well as time.
    this.work += 100;
    const visit = { instruction: this.context.instructions.byPc[pc] as Instruction, frame };
    this.visits.set(key, visit);
    this.pending.add(visit);
  }

  /** Returns `known` itself if that covers both. */
  private merge(known: TypeFrame, other: TypeFrame, pc: number): TypeFrame {
    if (known.stack.length !== other.stack.length) {
      throw new VerifyError(`reaches ${pc} with a stack of ${other.stack.length}, not ${known.stack.length}`);
    }
    const [locals, stack] = [this.mergeAll(known.locals, other.locals), this.mergeAll(known.stack, other.stack)];
    const clash = stack.findIndex((type, at) => type === "top" && known.stack[at] !== other.stack[at]);
    if (clash >= 0) {
      const [found, wanted] = [other, known].map((frame) => describeType(frame.stack[clash]));
      throw new VerifyError(`reaches ${pc} with ${found} on the stack, where another path has ${wanted}`);
    }
    const owesConstructorCall = known.owesConstructorCall || other.owesConstructorCall;
    const isSame = locals === known.locals && stack === known.stack;
    return isSame && owesConstructorCall === known.owesConstructorCall ? known : { locals, stack, owesConstructorCall };
  }

  private mergeAll(known: readonly Type[], other: readonly Type[]): readonly Type[] {
    if (known === other) return known;
    this.work += known.length;
    const merged = known.map((type, at) => mergeTypes(type, other[at] ?? "top", this.hierarchy));
    return merged.every((type, at) => type === known[at]) ? known : merged;
  }
}

function entryFrame({ owner, name, descriptor, isStatic }: Subject): TypeFrame {
  const owesConstructorCall = name === "<init>";
  const self: Type[] = isStatic ? [] : [owesConstructorCall ? "uninitialised:this" : typeOfClass(owner.name)];
  const parameters = parseSignature(descriptor).parameters.map(typeOfDescriptor);
  const slots = parameters.flatMap((type): Type[] => (isWide(type) ? [type, "top"] : [type]));
  return { locals: [...self, ...slots], stack: [], owesConstructorCall };
}

const addressesIn = (types: readonly Type[]) =>
  types.reduce((text, type, at) => (isAddress(type) ? `${text}${at}=${type},` : text), "");

function forAnyCaller({ locals, stack, owesConstructorCall }: TypeFrame): TypeFrame {
  const general = (types: readonly Type[]) =>
    types.some(isAddress) ? types.map((type) => (isAddress(type) ? "address" : type)) : types;
  return { locals: general(locals), stack: general(stack), owesConstructorCall };
}
