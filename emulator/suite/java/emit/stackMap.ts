import type { Code } from "../../../jvm/classfile/ClassFile.ts";
import { leaves, readInstructions } from "../../../jvm/classfile/instructions.ts";
import { classNameOf, isObject, isWide, positionIn, type Type, type TypeFrame } from "../../../jvm/verifier/types.ts";
import { type Bytes, counted, u2 } from "./bytes.ts";
import type { PoolWriter } from "./PoolWriter.ts";

/** By their tags. */
const PLAIN_TYPES: readonly Type[] = ["top", "I", "F", "D", "J", "null", "uninitialised:this"];
const [OBJECT_TAG, UNINITIALISED_TAG] = [7, 8];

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
  const live = liveSlots(code);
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

/** For each instruction, a bit for each slot that may be read before it is next written. */
function liveSlots(code: Code): Map<number, bigint> {
  const steps = [...readInstructions(code).values()]
    .sort((a, b) => b.pc - a.pc)
    .map((instruction) => {
      const { pc, name, operand, next, targets } = instruction;
      const bitIf = (pattern: RegExp) => (pattern.test(name) ? 1n << BigInt(operand) : 0n);
      const handlers = code.handlers.filter(({ start, end }) => pc >= start && pc < end).map(({ target }) => target);
      const successors = leaves(instruction) ? targets : [next, ...targets];
      return { pc, reads: bitIf(/^(.load|iinc)$/), writes: bitIf(/^.store$/), successors, handlers };
    });
  const live = new Map<number, bigint>();
  const unionAt = (positions: readonly number[]) => positions.reduce((all, pc) => all | (live.get(pc) ?? 0n), 0n);
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const { pc, reads, writes, successors, handlers } of steps) {
      const slots = (unionAt(successors) & ~writes) | reads | unionAt(handlers);
      if (slots !== (live.get(pc) ?? 0n)) isSettled = false;
      live.set(pc, slots);
    }
  }
  return live;
}
