import { ResultFrame } from "../../api/cldc/lang/Class.ts";
import { parseSignature } from "../../jvm/classfile/descriptors.ts";
import { type Instruction, type Instructions, readInstructions } from "../../jvm/classfile/instructions.ts";
import { OP } from "../../jvm/form/operations.ts";
import type { Op, Register } from "../../jvm/form/Program.ts";
import { VerifyError } from "../../jvm/lang/errors.ts";
import { liveLocalsAt } from "../../jvm/optimiser/liveness.ts";
import type { Frame } from "../../jvm/runtime/cpu.ts";
import { Method } from "../../jvm/runtime/JavaClass.ts";
import { classOf, JavaObject, Unborn } from "../../jvm/runtime/objects.ts";
import { MethodFrame, type SuiteMethod } from "../../jvm/runtime/SuiteMethod.ts";
import { inferTypes } from "../../jvm/verifier/inferTypes.ts";
import {
  isAddress,
  isObject,
  isUninitialised,
  positionIn,
  type Type,
  type TypeFrame,
} from "../../jvm/verifier/types.ts";
import { fitsInFrame } from "./callChecks.ts";
import { isInt, isJavaObject, JAVA_TYPES } from "./JavaTypes.ts";
import { refuse } from "./refuse.ts";

interface Study {
  readonly instructions: Instructions;
  /** Undefined for a method that an obfuscator has left invalid, which the VM runs all the same. */
  readonly types: ReadonlyMap<number, TypeFrame> | undefined;
}

/** By class file, which every phone shares, since a rewind restores the same methods again and again. */
const studies = new WeakMap<object, Map<string, Study>>();

function studyOf({ owner: { file }, key, name, descriptor, isStatic, bytecode: code }: SuiteMethod): Study {
  const known = studies.get(file) ?? new Map<string, Study>();
  studies.set(file, known);
  let study = known.get(key);
  if (!study) {
    let types: Study["types"];
    try {
      types = inferTypes({ owner: file, name, descriptor, isStatic, code }, JAVA_TYPES.current().hierarchy);
    } catch (error) {
      if (!(error instanceof VerifyError)) throw error;
    }
    study = { instructions: readInstructions(code), types };
    known.set(key, study);
  }
  return study;
}

/** Whether the method could have been suspended there, with such values. Refuses the state, with the place, if not. */
export function checkFrame({ method, pc, resumePc, takesResult, locals, stack }: MethodFrame): boolean {
  const fail = (fault: string) => refuse(`its call of ${method.describePlace(pc)} ${fault}`);
  const { instructions, types } = studyOf(method);
  const { program } = method;
  const point = program.resumePoints.get(resumePc);
  const stopped = instructions.byPc[pc];
  const isAfterCall = stopped?.name.startsWith("invoke") && stopped.next === resumePc;
  if (!point || !stopped || (takesResult && !isAfterCall)) return fail(`cannot go on at bytecode ${resumePc}`);
  if (stack.length + Number(takesResult) !== point.stack.length) fail("has the wrong number of operands");

  const nulls = [
    ...locals.slice(0, program.localCount).flatMap((value, slot) => (value === null ? [slot] : [])),
    ...point.stack.filter((_, depth) => stack[depth] === null),
  ];
  // The call's result is yet to come, whatever its register holds now.
  const awaited = takesResult ? point.stack.at(-1) : undefined;
  if (followsNull(point.block.ops[point.index], new Set(nulls.filter((register) => register !== awaited))))
    fail("has null in the place of an object");

  const expected = types?.get(resumePc);
  if (!expected) return true;
  const isInConstructorCall = isAfterCall && stopped.name === "invokespecial";
  const fits = (value: unknown, type: Type = "top") => {
    if (type === "top") return true;
    if (type === "null") return value === null;
    if (isAddress(type)) return isInt(value);
    if (!isUninitialised(type)) return fitsInFrame(value, type) && (isInConstructorCall || !isStillUnborn(value));
    const made = instructions.byPc[positionIn(type)];
    return isNew(value, made ? method.owner.file.pool.className(made.operand) : method.owner.name, made !== undefined);
  };
  if (!stack.every((value, depth) => fits(value, expected.stack[depth]))) fail("has an operand of the wrong type");
  for (const slot of liveLocalsAt(program, point.block.ops[point.index])) {
    const isThis = slot === 0 && !method.isStatic && !program.assigned.has(0);
    if (!fits(locals[slot], expected.locals[slot]) || (isThis && locals[slot] === null)) {
      fail(`has a value of the wrong type in local variable ${slot}`);
    }
  }
  return true;
}

const isStillUnborn = (value: unknown) => value instanceof Unborn && value.born === undefined;

/** Whether `new` gave this, for that very class or else for a subclass. */
function isNew(value: unknown, className: string, isExact: boolean): boolean {
  const isAllocated = isJavaObject(value) && (classOf(value).isPlain || value instanceof JavaObject);
  if (!isAllocated && !isStillUnborn(value)) return false;
  const type = value instanceof Unborn ? value.type : classOf(value);
  return isExact ? type.name === className : JAVA_TYPES.current().isA(type, `L${className};`);
}

/** Within a block, an object that was made or used before the frame was saved is not checked again. */
function followsNull(first: Op, nulls: Set<Register>): boolean {
  for (let op: Op | undefined = first; op; op = op.next) {
    const isOfNull = op.inputs.length > 0 && nulls.has(op.inputs[0]);
    if (isOfNull && op.operation === OP.checkNull) return false;
    if (isOfNull && (op.field?.isStatic === false || op.site?.method.isStatic === false)) return true;
    if (isOfNull && op.operation === OP.move) nulls.add(op.to);
    else nulls.delete(op.to);
  }
  return false;
}

/** Whether each frame that waits for a result is under one that will give it such a result. */
export const areFramesChained = (frames: readonly Frame[]): boolean =>
  frames.every((frame, at) => {
    if (!(frame instanceof MethodFrame && frame.takesResult)) return true;
    const { operand } = studyOf(frame.method).instructions.byPc[frame.pc] as Instruction;
    const { result } = parseSignature(frame.method.owner.file.pool.member(operand, "method").descriptor);
    const above = frames[at + 1];
    if (above instanceof ResultFrame) return isObject(result) && fitsInFrame(above.result, result);
    return "method" in above && above.method instanceof Method && above.method.signature.result === result;
  });
