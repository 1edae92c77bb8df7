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
}

const each = (prefixes: string, suffixes: string) =>
  suffixes.split(" ").flatMap((suffix) => [...prefixes].map((prefix) => prefix + suffix));
const numbered = (verb: string) => [..."ilfda"].flatMap((kind) => [0, 1, 2, 3].map((n) => `${kind}${verb}:${n}`));
const CONDITIONS = ["eq", "ne", "lt", "ge", "gt", "le"];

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
].map((entry) => {
  const [name, implied] = entry.split(":");
  return { name, implied: implied === undefined ? undefined : Number(implied), operands: operandsOf(name) };
});

function operandsOf(name: string): "local" | "branch" | "constant" | "special" {
  if (/^([ilfda](load|store)|ret)$/.test(name)) return "local";
  if (/^(if|goto$|jsr$)/.test(name)) return "branch";
  return /^((get|put)|invoke[vs]|ldc2?_w|a?new(array)?$|checkcast|instanceof)/.test(name) && name !== "newarray"
    ? "constant"
    : "special";
}

const NONE: readonly number[] = [];
const LEAVING = new Set(["goto", "jsr", "ret", "switch", "athrow", "invalid", "return", ...each("ilfda", "return")]);

/** Whether the following instruction never runs straight after this one. */
export const leaves = ({ name }: Instruction) => LEAVING.has(name);

/** The instructions that can be reached, by position. Following the flow steps over the junk that obfuscators plant. */
export function readInstructions({ bytes, handlers }: Code): Map<number, Instruction> {
  const instructions = new Map<number, Instruction>();
  const reader = new ByteReader(bytes);
  const pending = [0, ...handlers.map(({ target }) => target)];
  for (let pc = pending.pop(); pc !== undefined; pc = pending.pop()) {
    if (instructions.has(pc)) continue;
    const instruction = readInstruction(reader, pc);
    instructions.set(pc, instruction);
    for (const target of instruction.targets) pending.push(target);
    if (!leaves(instruction) || instruction.name === "jsr") pending.push(instruction.next);
  }
  return instructions;
}

function readInstruction(reader: ByteReader, pc: number): Instruction {
  reader.position = pc;
  const make = (name: string, operand = 0, extra = 0, targets = NONE, keys = NONE): Instruction => {
    return { pc, next: reader.position, name, operand, extra, targets, keys };
  };
  // Code may end in a call that never returns, so running off the end is an error only if it happens.
  const opcode = pc >= 0 && pc < reader.bytes.length ? OPCODES[reader.u1()] : undefined;
  if (!opcode || opcode.name === "invokedynamic") return make("invalid");
  const { name, implied, operands } = opcode;
  if (implied !== undefined) return make(name, implied);
  if (operands === "local") return make(name, reader.u1());
  if (operands === "branch") return make(name, 0, 0, [pc + reader.s2()]);
  if (operands === "constant") return make(name.startsWith("ldc") ? "ldc" : name, reader.u2());

  switch (name) {
    case "bipush":
      return make("iconst", reader.s1());
    case "sipush":
      return make("iconst", reader.s2());
    case "ldc":
    case "newarray":
      return make(name, reader.u1());
    case "iinc":
      return make(name, reader.u1(), reader.s1());
    case "multianewarray":
      return make(name, reader.u2(), reader.u1());
    case "invokeinterface":
      return make(name, reader.u2(), reader.u2());
    case "goto_w":
    case "jsr_w":
      return make(name.slice(0, -2), 0, 0, [pc + reader.s4()]);
    case "wide": {
      const widened = OPCODES[reader.u1()];
      if (widened?.name === "iinc") return make("iinc", reader.u2(), reader.s2());
      if (widened?.operands !== "local") throw new VerifyError(`the wide at ${pc} widens nothing`);
      return make(widened.name, reader.u2());
    }
    case "tableswitch":
    case "lookupswitch": {
      reader.skip(3 - (pc & 3));
      const fallback = pc + reader.s4();
      const low = name === "tableswitch" ? reader.s4() : undefined;
      // A table whose low bound is above its high one is empty, and phones took it.
      const count = low === undefined ? reader.s4() : reader.s4() - low + 1;
      const keys: number[] = [];
      const targets: number[] = [];
      for (let index = 0; index < count; index++) {
        keys.push(low === undefined ? reader.s4() : low + index);
        targets.push(pc + reader.s4());
      }
      return make("switch", 0, 0, [...targets, fallback], keys);
    }
    default:
      return make(name);
  }
}
