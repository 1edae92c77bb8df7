import { dotted, kindOf, parseSignature } from "../classfile/descriptors.ts";
import type { Instruction, Instructions } from "../classfile/instructions.ts";
import { VerifyError } from "../lang/errors.ts";
import { isAssignable } from "./Hierarchy.ts";
import type { Subject } from "./Subject.ts";
import { describeType, isArray, isUninitialised, OBJECT, positionIn, typeOfClass, typeOfDescriptor } from "./types.ts";
import type { WorkingFrame } from "./WorkingFrame.ts";

// What the instructions that depend on a constant, or on the method's own signature, do to types.

export interface Context extends Subject {
  readonly instructions: Instructions;
}

type Rule = (frame: WorkingFrame, instruction: Instruction, context: Context) => void;

/** By the operand of `newarray`, from 4. */
const ARRAY_ELEMENTS = "ZCFDBSIJ";

const classIn = ({ operand }: Instruction, { owner }: Context) => typeOfClass(owner.pool.className(operand));

const accessField: Rule = (frame, { name, operand }, context) => {
  const field = context.owner.pool.member(operand, "field");
  const type = typeOfDescriptor(field.descriptor);
  if (name.startsWith("put")) frame.pop(type);
  // An inner class stores its outer object before it calls the constructor of its superclass.
  const isEarly = name === "putfield" && field.owner === context.owner.name;
  if (isEarly && frame.stack.at(-1) === "uninitialised:this") frame.popAny();
  else if (name.endsWith("field")) frame.pop(typeOfClass(field.owner));
  if (name.startsWith("get")) frame.push(type);
};

const invoke: Rule = (frame, instruction, context) => {
  const method = context.owner.pool.member(instruction.operand, "method");
  const { parameters, result } = parseSignature(method.descriptor);
  const isSpecial = instruction.name === "invokespecial";
  for (const parameter of parameters.toReversed()) frame.pop(typeOfDescriptor(parameter));
  if (isSpecial && method.name === "<init>" && result === "V") construct(frame, method.owner, context);
  else if (method.name.startsWith("<")) throw new VerifyError(`cannot call ${method.name}${method.descriptor}`);
  else if (isSpecial) {
    const self = typeOfClass(context.owner.name);
    if (!isAssignable(self, typeOfClass(method.owner), frame.hierarchy)) {
      throw new VerifyError(`calls a method of ${dotted(method.owner)}, which is not a superclass`);
    }
    frame.pop(self);
  } else if (instruction.name !== "invokestatic") frame.pop(typeOfClass(method.owner));
  if (result !== "V") frame.push(typeOfDescriptor(result));
};

function construct(frame: WorkingFrame, className: string, { owner, instructions }: Context): void {
  const object = frame.popIf(isUninitialised, "an unconstructed object");
  const allocation = object === "uninitialised:this" ? undefined : instructions.byPc[positionIn(object)];
  const made = allocation ? owner.pool.className(allocation.operand) : owner.name;
  if (className !== made && (allocation || className !== owner.superclass)) {
    throw new VerifyError(`calls a constructor of ${dotted(className)} for a ${dotted(made)}`);
  }
  frame.replace(object, typeOfClass(made));
  if (!allocation) frame.owesConstructorCall = false;
}

const leave: Rule = (frame, { name }, { descriptor }) => {
  const { result } = parseSignature(descriptor);
  const letter = result === "V" ? "" : { I: "i", J: "l", F: "f", D: "d", A: "a" }[kindOf(result)];
  if (name !== `${letter}return`) {
    throw new VerifyError(`leaves a method that returns ${result === "V" ? "nothing" : describeType(result)}`);
  }
  if (frame.owesConstructorCall) throw new VerifyError("leaves a constructor that has called no other");
  if (result !== "V") frame.pop(typeOfDescriptor(result));
};

const forAll = (names: string, rule: Rule) => Object.fromEntries(names.split(" ").map((name) => [name, rule]));

/** By the instruction's name. */
export const MEMBER_RULES: Readonly<Record<string, Rule>> = {
  ...forAll("getfield putfield getstatic putstatic", accessField),
  ...forAll("invokevirtual invokespecial invokestatic invokeinterface", invoke),
  ...forAll("return ireturn lreturn freturn dreturn areturn", leave),
  ldc(frame, { operand }, { owner }) {
    const { tag } = owner.pool.literal(operand);
    frame.push(tag === "string" ? "Ljava/lang/String;" : tag === "class" ? "Ljava/lang/Class;" : tag);
  },
  new(frame, instruction, context) {
    if (isArray(classIn(instruction, context))) throw new VerifyError("cannot make an array");
    const object = `uninitialised:${instruction.pc}` as const;
    // One that a subroutine made here on an earlier call must not pass for constructed along with this one.
    frame.replace(object, "top");
    frame.push(object);
  },
  newarray(frame, { operand }) {
    const element = ARRAY_ELEMENTS[operand - 4];
    if (!element) throw new VerifyError(`has the unknown element type ${operand}`);
    frame.pop("I");
    frame.push(`[${element}`);
  },
  anewarray(frame, instruction, context) {
    frame.pop("I");
    frame.push(typeOfDescriptor(`[${classIn(instruction, context)}`));
  },
  multianewarray(frame, instruction, context) {
    const type = classIn(instruction, context);
    const dimensions = instruction.extra;
    if (dimensions === 0 || !type.startsWith("[".repeat(dimensions))) {
      throw new VerifyError(`cannot make ${dimensions} dimensions of ${describeType(type)}`);
    }
    for (let left = dimensions; left > 0; left--) frame.pop("I");
    frame.push(type);
  },
  checkcast(frame, instruction, context) {
    frame.pop(OBJECT);
    frame.push(classIn(instruction, context));
  },
  instanceof(frame) {
    frame.pop(OBJECT);
    frame.push("I");
  },
};
