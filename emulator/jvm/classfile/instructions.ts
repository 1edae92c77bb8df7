import { VerifyError } from "../lang/errors.ts";
import { ByteReader } from "./ByteReader.ts";
import type { Code } from "./ClassFile.ts";

/** Short and wide forms go by the plain name: `iload_1` is `iload` with operand 1, and `bipush` is `iconst`. */
export interface Instruction {
  readonly pc: number;
  /** Where the following instruction begins. */
  readonly next: number;
  readonly name: string;
  readonly operand: number;
  /** The amount of an `iinc`, or the dimensions of a `multianewarray`. */
  readonly extra: number;
  /** Where it can jump to. A switch has one for each of its `keys`, and then its default. */
  readonly targets: readonly number[];
  readonly keys: readonly number[];
  /** Whether the following instruction never runs straight after this one. */
  readonly leaves: boolean;
  /** Whether its operand is the slot of a local variable. */
  readonly usesLocal: boolean;
}

/** Those of a method that can be reached. */
export interface Instructions {
  /** In the order in which the flow gets to them. */
  readonly all: readonly Instruction[];
  readonly byPc: readonly (Instruction | undefined)[];
}

const each = (prefixes: string, suffixes: string) =>
  suffixes.split(" ").flatMap((suffix) => [...prefixes].map((prefix) => prefix + suffix));
const numbered = (verb: string) => [..."ilfda"].flatMap((kind) => [0, 1, 2, 3].map((n) => `${kind}${verb}:${n}`));
const CONDITIONS = ["eq", "ne", "lt", "ge", "gt", "le"];

const LEAVING = /^(goto|goto_w|jsr|jsr_w|ret|\w+switch|athrow|invokedynamic|.?return)$/;
const NAMES: Readonly<Record<string, string>> = {
  ...{ bipush: "iconst", sipush: "iconst", ldc_w: "ldc", ldc2_w: "ldc", goto_w: "goto", jsr_w: "jsr" },
  ...{ tableswitch: "switch", lookupswitch: "switch", invokedynamic: "invalid" },
};

/** By opcode. After a colon stands the operand that the opcode implies. */
const OPCODES = [
  ..."nop aconst_null iconst:-1 iconst:0 iconst:1 iconst:2 iconst:3 iconst:4 iconst:5 lconst:0 lconst:1".split(" "),
  ..."fconst:0 fconst:1 fconst:2 dconst:0 dconst:1 bipush sipush ldc ldc_w ldc2_w".split(" "),
  ...["load", "store"].flatMap((verb) => [...each("ilfda", verb), ...numbered(verb), ...each("ilfdabcs", `a${verb}`)]),
  ..."pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap".split(" "),
  ...each("ilfd", "add sub mul div rem neg"),
  ...each("il", "shl shr ushr and or xor"),
  ..."iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg".split(" "),
  ...["if", "if_icmp"].flatMap((prefix) => CONDITIONS.map((condition) => prefix + condition)),
  ..."if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch".split(" "),
  ...each("ilfda", "return"),
  ..."return getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic invokeinterface".split(" "),
  ..."invokedynamic new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit".split(" "),
  ..."wide multianewarray ifnull ifnonnull goto_w jsr_w".split(" "),
].map(describeOpcode);

type Opcode = ReturnType<typeof describeOpcode>;

function describeOpcode(entry: string) {
  const [form, implied] = entry.split(":");
  return {
    form,
    name: NAMES[form] ?? form,
    implied: implied === undefined ? undefined : Number(implied),
    operands: operandsOf(form),
    leaves: LEAVING.test(form),
  };
}

function operandsOf(form: string): "local" | "branch" | "constant" | "special" | "none" {
  if (/^([ilfda](load|store)|ret|iinc)$/.test(form)) return "local";
  if (/^(if|goto$|jsr$)/.test(form)) return "branch";
  if (/^((get|put)|invoke[vs]|ldc2?_w|anewarray|new$|checkcast|instanceof)/.test(form)) return "constant";
  return /push|ldc|newarray|interface|_w|wide|switch/.test(form) ? "special" : "none";
}

const NONE: readonly number[] = [];
const INVALID = describeOpcode("invokedynamic");

/** Following the flow steps over the junk that obfuscators plant. */
export function readInstructions({ bytes, handlers }: Code): Instructions {
  const all: Instruction[] = [];
  const byPc: Instruction[] = new Array(bytes.length + 1);
  const reader = new ByteReader(bytes);
  const pending = [0];
  for (const { target } of handlers) pending.push(target);
  for (let pc = pending.pop(); pc !== undefined; pc = pending.pop()) {
    if (byPc[pc]) continue;
    const instruction = readInstruction(reader, pc);
    const { targets, leaves, name, next } = instruction;
    all.push(instruction);
    byPc[pc] = instruction;
    if (targets !== NONE) for (const target of targets) pending.push(target);
    if (!leaves || name === "jsr") pending.push(next);
  }
  return { all, byPc };
}

/** Comes once the operands have been read. */
function make(
  opcode: Opcode,
  pc: number,
  reader: ByteReader,
  operand = 0,
  extra = 0,
  targets = NONE,
  keys = NONE,
): Instruction {
  const { name, leaves, operands } = opcode;
  return { pc, next: reader.position, name, operand, extra, targets, keys, leaves, usesLocal: operands === "local" };
}

function readInstruction(reader: ByteReader, pc: number): Instruction {
  reader.position = pc;
  // Code may end in a call that never returns, so running off the end is an error only if it happens.
  const opcode = (pc >= 0 && pc < reader.bytes.length && OPCODES[reader.u1()]) || INVALID;
  const { form, implied, operands } = opcode;
  if (implied !== undefined || operands === "none") return make(opcode, pc, reader, implied);
  if (operands === "constant") return make(opcode, pc, reader, reader.u2());
  if (operands === "local") return make(opcode, pc, reader, reader.u1(), form === "iinc" ? reader.s1() : 0);
  if (operands === "branch") return make(opcode, pc, reader, 0, 0, [pc + reader.s2()]);

  switch (form) {
    case "bipush":
      return make(opcode, pc, reader, reader.s1());
    case "sipush":
      return make(opcode, pc, reader, reader.s2());
    case "ldc":
    case "newarray":
      return make(opcode, pc, reader, reader.u1());
    case "multianewarray":
      return make(opcode, pc, reader, reader.u2(), reader.u1());
    case "invokeinterface":
      return make(opcode, pc, reader, reader.u2(), reader.u2());
    case "goto_w":
    case "jsr_w":
      return make(opcode, pc, reader, 0, 0, [pc + reader.s4()]);
    case "wide": {
      const widened = OPCODES[reader.u1()];
      if (widened?.operands !== "local") throw new VerifyError(`the wide at ${pc} widens nothing`);
      return make(widened, pc, reader, reader.u2(), widened.form === "iinc" ? reader.s2() : 0);
    }
    default:
      return readSwitch(opcode, pc, reader);
  }
}

function readSwitch(opcode: Opcode, pc: number, reader: ByteReader): Instruction {
  reader.skip(3 - (pc & 3));
  const fallback = pc + reader.s4();
  const low = opcode.form === "tableswitch" ? reader.s4() : undefined;
  // A table whose low bound is above its high one is empty, and phones took it.
  const count = low === undefined ? reader.s4() : reader.s4() - low + 1;
  const keys: number[] = [];
  const targets: number[] = [];
  for (let index = 0; index < count; index++) {
    keys.push(low === undefined ? reader.s4() : low + index);
    targets.push(pc + reader.s4());
  }
  return make(opcode, pc, reader, 0, 0, [...targets, fallback], keys);
}
