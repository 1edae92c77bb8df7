import type { Instruction } from "../classfile/instructions.ts";
import { VerifyError } from "../lang/errors.ts";
import { describeType, isAddress, isArray, isObject, isReference, OBJECT, type Type } from "./types.ts";
import type { WorkingFrame } from "./WorkingFrame.ts";

// What the instructions that name no constant do to types.

type Rule = (frame: WorkingFrame, instruction: Instruction) => void;

const NUMBERS = Object.entries({ i: "I", l: "J", f: "F", d: "D" } as const);
const CONDITIONS = ["eq", "ne", "lt", "ge", "gt", "le"];

const rules = new Map<string, Rule>();
/** By the instruction's name. */
export const VALUE_RULES: ReadonlyMap<string, Rule> = rules;

function define(names: string, operands: readonly Type[], ...results: Type[]): void {
  const fromTheTop = operands.toReversed();
  for (const name of names.split(" ")) {
    rules.set(name, (frame) => {
      for (const type of fromTheTop) frame.pop(type);
      frame.push(...results);
    });
  }
}

const local = (frame: WorkingFrame, slot: number, wanted: Type) =>
  frame.local(slot, (type) => type === wanted, describeType(wanted));

for (const [letter, type] of NUMBERS) {
  for (const verb of ["add", "sub", "mul", "div", "rem"]) define(letter + verb, [type, type], type);
  for (const [otherLetter, other] of NUMBERS) if (other !== type) define(`${letter}2${otherLetter}`, [type], other);
  define(`${letter}neg`, [type], type);
  define(`${letter}const`, [], type);
  define(`${letter}aload`, [`[${type}`, "I"], type);
  define(`${letter}astore`, [`[${type}`, "I", type]);
  rules.set(`${letter}load`, (frame, { operand }) => frame.push(local(frame, operand, type)));
  rules.set(`${letter}store`, (frame, { operand }) => frame.store(operand, frame.pop(type)));
}
for (const condition of CONDITIONS) {
  define(`if${condition}`, ["I"]);
  define(`if_icmp${condition}`, ["I", "I"]);
}

define("nop goto", []);
define("aconst_null", [], "null");
define("ishl ishr iushr iand ior ixor", ["I", "I"], "I");
define("lshl lshr lushr", ["J", "I"], "J");
define("land lor lxor", ["J", "J"], "J");
define("i2b i2c i2s", ["I"], "I");
define("lcmp", ["J", "J"], "I");
define("fcmpl fcmpg", ["F", "F"], "I");
define("dcmpl dcmpg", ["D", "D"], "I");
define("switch", ["I"]);
define("caload", ["[C", "I"], "I");
define("castore", ["[C", "I", "I"]);
define("saload", ["[S", "I"], "I");
define("sastore", ["[S", "I", "I"]);
define("aastore", [`[${OBJECT}`, "I", OBJECT]);
define("athrow", ["Ljava/lang/Throwable;"]);

const popReference = (frame: WorkingFrame) => frame.popIf(isReference, "a reference");
const popBytes = (frame: WorkingFrame) =>
  frame.popIf((type) => type === "[B" || type === "[Z" || type === "null", "byte[] or boolean[]");

for (const name of ["ifnull", "ifnonnull", "monitorenter", "monitorexit"]) rules.set(name, popReference);
for (const name of ["if_acmpeq", "if_acmpne"]) {
  rules.set(name, (frame) => {
    popReference(frame);
    popReference(frame);
  });
}

/** How many slots each copies, and how many it puts the copy under. */
const COPIES = { dup: [1, 0], dup_x1: [1, 1], dup_x2: [1, 2], dup2: [2, 0], dup2_x1: [2, 1], dup2_x2: [2, 2] };

for (const [name, [copiedSlots, skippedSlots]] of Object.entries(COPIES)) {
  rules.set(name, (frame) => {
    const copied = frame.popSlots(copiedSlots);
    frame.push(...copied, ...frame.popSlots(skippedSlots), ...copied);
  });
}

const OTHERS: Record<string, Rule> = {
  pop: (frame) => frame.popSlots(1),
  pop2: (frame) => frame.popSlots(2),
  swap: (frame) => frame.push(...frame.popSlots(1), ...frame.popSlots(1)),
  iinc: (frame, { operand }) => local(frame, operand, "I"),
  aload: (frame, { operand }) => frame.push(frame.local(operand, isReference, "a reference")),
  jsr(frame, { next }) {
    if (frame.stack.includes(`address:${next}`)) throw new VerifyError("calls its own subroutine");
    frame.push(`address:${next}`);
  },
  astore(frame, { operand }) {
    const type = frame.popIf((one) => isReference(one) || isAddress(one), "a reference");
    frame.store(operand, type);
  },
  arraylength(frame) {
    frame.popIf((type) => isArray(type) || type === "null", "an array");
    frame.push("I");
  },
  aaload(frame) {
    frame.pop("I");
    const element = frame.pop(`[${OBJECT}`).slice(1);
    frame.push(isObject(element) ? element : "null");
  },
  baload(frame) {
    frame.pop("I");
    popBytes(frame);
    frame.push("I");
  },
  bastore(frame) {
    frame.pop("I");
    frame.pop("I");
    popBytes(frame);
  },
};

for (const [name, rule] of Object.entries(OTHERS)) rules.set(name, rule);
