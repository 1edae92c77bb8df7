import type { Instruction } from "../classfile/instructions.ts";
import { platformClasses } from "../runtime/JavaClass.ts";
import type { Unit } from "./Unit.ts";

/**
 * Where such an exception, thrown at `pc`, goes if a handler in the same method never looks at it. Games catch a
 * read past the edge of a map instead of testing for it, and then no exception has to be made or thrown.
 */
export function ignoringHandler(unit: Unit, pc: number, exceptionName: string): number | undefined {
  const handler = unit.code.handlers.find(({ start, end, className }) => {
    if (pc < start || pc >= end) return false;
    const type = className === null ? null : platformClasses.get(className);
    return type === null || (type !== undefined && platformClasses.get(exceptionName)?.isSubtypeOf(type));
  });
  const first = handler && unit.instructions.byPc[handler.target];
  if (!first) return undefined;
  const answer =
    unit.discards.get(first) ?? (first.name === "pop" || (first.name === "astore" && !isRead(unit, first)));
  unit.discards.set(first, answer);
  return answer ? first.pc : undefined;
}

/** Whether any way on from a store reads what it stored. */
function isRead({ instructions, code }: Unit, store: Instruction): boolean {
  const reached = new Set([store.next]);
  for (const pc of reached) {
    const instruction = instructions.byPc[pc];
    if (!instruction) continue;
    const { name, operand, targets, next } = instruction;
    // Where a subroutine returns to is not followed, so it may be to a read.
    if (name === "ret" || (name === "aload" && operand === store.operand)) return true;
    for (const { start, end, target } of code.handlers) if (pc >= start && pc < end) reached.add(target);
    if (name === "astore" && operand === store.operand) continue;
    for (const target of targets) reached.add(target);
    if (!instruction.leaves) reached.add(next);
  }
  return false;
}
