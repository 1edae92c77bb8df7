import type { Kind } from "../classfile/descriptors.ts";
import type { Block, Op, Program, Register } from "../form/Program.ts";

/** Only so many locals are followed, as the bits of an int. The rest always count as live. */
const FOLLOWED = 31;

const liveAtStarts = new WeakMap<Program, Map<Block, number>>();

const bitOf = (register: Register) => (register >= 0 && register < FOLLOWED ? 1 << register : 0);

/**
 * The local variables that the interpreter needs in order to go on from `op`. One that ever holds an object is always
 * among them, so that the estimate of the heap is the same whatever code was running.
 */
export function liveLocalsAt(program: Program, op: Op): Register[] {
  const live = program.method.bytecode.handlers.length > 0 ? -1 : liveBefore(op, analyse(program));
  return program.localKinds.flatMap((kinds, slot) =>
    kinds.size > 0 && (kinds.has("A") || slot >= FOLLOWED || live & bitOf(slot)) ? [slot] : [],
  );
}

/** What a local variable holds at the start of a block, going by how it is next read. */
export function kindAt(start: Block, slot: Register): Kind | undefined {
  const reached = new Set([start]);
  for (const { firstUses, ops } of reached) {
    if (firstUses[slot]) return firstUses[slot];
    if (!(slot in firstUses)) for (const next of ops[ops.length - 1].targets) reached.add(next);
  }
  return undefined;
}

function liveBefore(first: Op, atStarts: ReadonlyMap<Block, number>): number {
  let live = 0;
  let written = 0;
  for (let op: Op | undefined = first; op; op = op.next) {
    for (const register of op.inputs) live |= bitOf(register) & ~written;
    for (const register of op.stop?.stack ?? []) live |= bitOf(register) & ~written;
    written |= bitOf(op.to);
    for (const target of op.targets) live |= (atStarts.get(target) ?? 0) & ~written;
  }
  return live;
}

function analyse(program: Program): Map<Block, number> {
  let atStarts = liveAtStarts.get(program);
  if (atStarts) return atStarts;
  atStarts = new Map();
  const backwards = program.blocks.toSorted((a, b) => b.pc - a.pc);
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (const block of backwards) {
      const live = liveBefore(block.ops[0], atStarts);
      hasGrown ||= live !== (atStarts.get(block) ?? 0);
      atStarts.set(block, live);
    }
  }
  liveAtStarts.set(program, atStarts);
  return atStarts;
}
