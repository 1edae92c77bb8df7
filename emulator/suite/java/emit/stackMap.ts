import type { Code } from "../../../jvm/classfile/ClassFile.ts";
import { type Instruction, readInstructions } from "../../../jvm/classfile/instructions.ts";
import { classNameOf, isObject, isWide, positionIn, type Type, type TypeFrame } from "../../../jvm/verifier/types.ts";
import { type Bytes, counted, u2 } from "./bytes.ts";
import type { PoolWriter } from "./PoolWriter.ts";

/** By their tags. */
const PLAIN_TYPES: readonly Type[] = ["top", "I", "F", "D", "J", "null", "uninitialised:this"];
const [OBJECT_TAG, UNINITIALISED_TAG] = [7, 8];
const READS = new Set(["iload", "lload", "fload", "dload", "aload", "iinc"]);
const WRITES = new Set(["istore", "lstore", "fstore", "dstore", "astore"]);

/**
 * The `StackMap` of appendix 1 to the CLDC specification, with which a phone verifies a method in one pass. A local that
 * is not read again is left out, so that the phone has no reason to load its class.
 */
export function stackMap(
  code: Code,
  frames: ReadonlyMap<number, TypeFrame>,
  targets: ReadonlySet<number>,
  pool: PoolWriter,
): Bytes {
  const live = liveSlots(code, targets);
  const write = (type: Type): Bytes => {
    if (isObject(type)) return [OBJECT_TAG, u2(pool.addClass(classNameOf(type)))];
    return PLAIN_TYPES.includes(type) ? PLAIN_TYPES.indexOf(type) : [UNINITIALISED_TAG, u2(positionIn(type))];
  };
  const entries = [...targets]
    .sort((a, b) => a - b)
    .map((pc) => {
      const { locals, stack } = frames.get(pc) as TypeFrame;
      const kept = locals.map((type, slot) => (((live.get(pc) ?? 0n) >> BigInt(slot)) & 1n ? type : "top"));
      const listed = kept
        .slice(0, kept.findLastIndex((type) => type !== "top") + 1)
        .filter((_, slot) => !isWide(kept[slot - 1]));
      return [u2(pc), counted(listed.map(write)), counted(stack.map(write))];
    });
  return counted(entries);
}

/** A run of instructions that is entered only at its start and left only at its end, with a bit for each slot. */
interface Block {
  /** Those that are read before they are written. */
  reads: bigint;
  writes: bigint;
  successors: readonly number[];
  readonly handlers: readonly number[];
}

/** For each of the `targets`, a bit for each slot that may be read before it is next written. */
function liveSlots(code: Code, targets: ReadonlySet<number>): Map<number, bigint> {
  const blocks = [...blocksOf(code, targets)].reverse();
  const live = new Map<number, bigint>();
  const unionAt = (positions: readonly number[]) => positions.reduce((all, pc) => all | (live.get(pc) ?? 0n), 0n);
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const [pc, { reads, writes, successors, handlers }] of blocks) {
      const slots = (unionAt(successors) & ~writes) | reads | unionAt(handlers);
      if (slots !== (live.get(pc) ?? 0n)) isSettled = false;
      live.set(pc, slots);
    }
  }
  return live;
}

function blocksOf(code: Code, targets: ReadonlySet<number>): Map<number, Block> {
  const instructions = readInstructions(code);
  const starts = new Set([0, ...targets, ...code.handlers.flatMap(({ start, end }) => [start, end])]);
  const blocks = new Map<number, Block>();
  for (let pc = 0; pc < code.bytes.length; ) {
    const handlers = code.handlers.filter(({ start, end }) => pc >= start && pc < end).map(({ target }) => target);
    const block: Block = { reads: 0n, writes: 0n, successors: [], handlers };
    blocks.set(pc, block);
    let last: Instruction;
    do {
      last = instructions.byPc[pc] as Instruction;
      if (READS.has(last.name)) block.reads |= (1n << BigInt(last.operand)) & ~block.writes;
      else if (WRITES.has(last.name)) block.writes |= 1n << BigInt(last.operand);
      pc = last.next;
    } while (last.targets.length === 0 && !starts.has(pc) && pc < code.bytes.length);
    block.successors = last.leaves ? last.targets : [pc, ...last.targets];
  }
  return blocks;
}
