import { type ClassFile, type MethodInfo, unlessMalformed } from "../../jvm/classfile/ClassFile.ts";
import type { MemberRef } from "../../jvm/classfile/ConstantPool.ts";
import { sourceAt } from "../../jvm/classfile/debugTables.ts";
import { type Instruction, type Instructions, readInstructions } from "../../jvm/classfile/instructions.ts";
import { ClassFormatError, VerifyError } from "../../jvm/lang/errors.ts";
import { describeSource, type Source } from "../../kernel/Source.ts";

// What one class file says, read without running it. Whatever is malformed is passed over, as it would be until used.

/** An `F` or a `D` that is not in the name of a class. */
const FLOAT_DESCRIPTOR = /^(?:[^LFD]|L[^;]*;)*[FD]/;
const FLOAT_ARRAY_TYPES = [6, 7];
const NO_INSTRUCTIONS: Instructions = { all: [], byPc: [] };
const BIPUSH = 0x10;
const KEY_CALLBACK = /^key(Pressed|Released|Repeated)$/;

function readEach<Fact>(indices: number[], read: (index: number) => Fact): Fact[] {
  return indices.map((index) => unlessMalformed(() => read(index))).filter((fact) => fact !== undefined);
}

export const stringsOf = ({ pool }: ClassFile): string[] =>
  readEach(pool.indicesOf("string"), (index) => String(pool.literal(index).value));

/** An array counts as the class of its elements. */
export const classesNamedBy = ({ pool }: ClassFile): string[] =>
  readEach(pool.indicesOf("class"), (index) => pool.className(index).replace(/^\[+L(.*);$/, "$1"));

export const membersNamedBy = ({ pool }: ClassFile): MemberRef[] =>
  (["field", "method"] as const).flatMap((tag) => readEach(pool.indicesOf(tag), (index) => pool.member(index, tag)));

export function usesFloatingPoint(file: ClassFile): boolean {
  const { fields, methods } = file;
  const hasFloat = ({ descriptor }: { descriptor: string }) => FLOAT_DESCRIPTOR.test(descriptor);
  if ([...fields, ...methods, ...membersNamedBy(file)].some(hasFloat)) return true;
  const isFloat = floatTestFor(file);
  return methods.some((method) => instructionsOf(method).all.some(isFloat));
}

/** As `fadd`, `dload` or `i2f`, but not `dup`. */
const isFloatInstruction = (name: string) =>
  name[0] === "f" || (name[0] === "d" ? name[1] !== "u" : name[1] === "2" && (name[2] === "f" || name[2] === "d"));

export function floatTestFor({ pool }: ClassFile): (instruction: Instruction) => boolean {
  const literals = new Set([...pool.indicesOf("F"), ...pool.indicesOf("D")]);
  return ({ name, operand }) =>
    isFloatInstruction(name) ||
    (name === "ldc" && literals.has(operand)) ||
    (name === "newarray" && FLOAT_ARRAY_TYPES.includes(operand));
}

/** The lines that have such an instruction, each once. */
export function placesWhere(file: ClassFile, isWanted: (instruction: Instruction) => boolean): Source[] {
  const places = file.methods.flatMap((method) => {
    const wanted = instructionsOf(method)
      .all.filter(isWanted)
      .sort((a, b) => a.pc - b.pc);
    const code = wanted.length > 0 && method.readCode();
    return code ? wanted.map(({ pc }) => sourceAt(file, method.name, code, pc)) : [];
  });
  return [...new Map(places.map((place) => [describeSource(place), place])).values()];
}

/** The member, or else the class, that an instruction names. */
export function namedAt({ pool }: ClassFile, { name, operand }: Instruction): MemberRef | string | undefined {
  return unlessMalformed(() => {
    if (/^(invoke|get|put)/.test(name)) return pool.member(operand, name.startsWith("invoke") ? "method" : "field");
    return /^(a?new(array)?|checkcast|instanceof)$/.test(name) && name !== "newarray"
      ? pool.className(operand)
      : undefined;
  });
}

/**
 * The negative numbers that look like key codes: those that a key callback compares with, and those of any other method
 * that compares with several, since games often keep the code in a field and look at it later.
 */
export function keyCodesIn({ methods }: ClassFile): number[] {
  return methods.filter(mayHaveKeyCodes).flatMap((method) => {
    const instructions = instructionsOf(method);
    const compared = instructions.all.flatMap(({ name, operand, keys, next }) =>
      name === "iconst" && /^if_icmp(eq|ne)/.test(instructions.byPc[next]?.name ?? "") ? [operand] : keys,
    );
    const codes = [...new Set(compared.filter((code) => code < 0 && code > -64))];
    return KEY_CALLBACK.test(method.name) || codes.filter((code) => code < -1).length > 1 ? codes : [];
  });
}

/** Spares most methods their decoding. A constant from -63 to -2 ends in such a byte, after `bipush` or its own sign. */
function mayHaveKeyCodes(method: MethodInfo): boolean {
  if (KEY_CALLBACK.test(method.name)) return true;
  const bytes = unlessMalformed(() => method.readCode())?.bytes ?? [];
  for (let at = 1; at < bytes.length; at++)
    if (bytes[at] > 0xc0 && (bytes[at - 1] === BIPUSH || bytes[at - 1] === 0xff)) return true;
  return false;
}

function instructionsOf(method: MethodInfo): Instructions {
  try {
    const code = method.readCode();
    return code ? readInstructions(code) : NO_INSTRUCTIONS;
  } catch (error) {
    if (error instanceof ClassFormatError || error instanceof VerifyError) return NO_INSTRUCTIONS;
    throw error;
  }
}
