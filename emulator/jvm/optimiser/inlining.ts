import { MOST_RECEIVERS } from "../form/CallSite.ts";
import { type Op, Program } from "../form/Program.ts";
import type { JavaClass, Method } from "../runtime/JavaClass.ts";
import type { Scope } from "./graph.ts";

// Which calls go in line, and which need no test for unwinding.

/** A callee this small takes less room than a call of it. */
const TINY = 12;
const LARGEST = 80;
const DEEPEST = 5;
/** An engine reads a field quickly only where it has seen this few classes, so more get another copy of the callee. */
const MOST_SHAPES = 4;

export interface Callee {
  readonly program: Program;
  /** The classes of receiver that it is for, unless it is the only one that the call can reach. */
  readonly receivers?: readonly JavaClass[];
  readonly isSynchronized?: boolean;
}

/** The operations that have run. */
export const sizeOf = ({ blocks }: Program): number =>
  blocks.reduce((size, { ops, runs }) => size + (runs > 0 ? ops.length : 0), 0);

/** The one method that a call can reach, if there is just one. */
function onlyTargetOf({ site }: Op): Program | undefined {
  const program = site && Program.of.get(site.method);
  if (!site || !program) return undefined;
  return site.selector === undefined || program.method.owner.vm.isNeverOverridden(program.method) ? program : undefined;
}

export function neverSuspends(call: Op): boolean {
  const program = onlyTargetOf(call);
  return program !== undefined && !program.maySuspend && !program.method.isSynchronized;
}

export function calleesAt(call: Op, scope: Scope, room: number): Callee[] {
  const only = onlyTargetOf(call);
  if (only) {
    const { isSynchronized } = only.method;
    return fits(only, scope, room) && (!isSynchronized || (only.isAtomic && !only.method.isStatic))
      ? [{ program: only, isSynchronized }]
      : [];
  }
  const { site } = call;
  if (!site?.selector || site.receivers.length > MOST_RECEIVERS) return [];
  const receiversByProgram = new Map<Program, JavaClass[]>();
  for (const type of site.receivers) {
    const method: Method | undefined = type?.findMethod(site.method.key);
    const program = method?.isVirtual && method.selector === site.selector ? Program.of.get(method) : undefined;
    if (!program || program.method.isSynchronized || !fits(program, scope, room / site.receivers.length)) continue;
    receiversByProgram.set(program, [...(receiversByProgram.get(program) ?? []), type]);
  }
  return [...receiversByProgram].flatMap(([program, receivers]) =>
    Array.from({ length: Math.ceil(receivers.length / MOST_SHAPES) }, (_, copy) => ({
      program,
      receivers: receivers.slice(copy * MOST_SHAPES, (copy + 1) * MOST_SHAPES),
    })),
  );
}

function fits(program: Program, scope: Scope, room: number): boolean {
  const { entry, blocks, method } = program;
  const size = sizeOf(program);
  if (entry.runs === 0 || size > Math.max(TINY, Math.min(LARGEST, room)) || room < -LARGEST * TINY) return false;
  // A loop pays for its call, and is better off in a function that the engine can optimise by itself.
  if (method.bytecode.handlers.length > 0 || blocks.some(({ loopHead }) => loopHead)) return false;
  let depth = 0;
  for (let outer: Scope | undefined = scope; outer; outer = outer.caller?.scope) {
    if (outer.program === program || ++depth > DEEPEST) return false;
  }
  return true;
}
