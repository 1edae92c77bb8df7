import { type CallSite, MOST_RECEIVERS } from "../form/CallSite.ts";
import { type Op, Program } from "../form/Program.ts";
import { HostMethod } from "../host/HostMethod.ts";
import type { JavaClass } from "../runtime/JavaClass.ts";
import type { Scope } from "./graph.ts";

// Which calls go in line, and which need no test for unwinding.

/** A callee this small takes less room than a call of it. */
const TINY = 12;
const LARGEST = 80;
const DEEPEST = 5;
/** An engine reads a field quickly only where it has seen this few classes, so more get another copy of the callee. */
const MOST_SHAPES = 4;

export interface Callee {
  readonly body: Program | HostMethod;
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

/** `known` are the classes that the receiver is sure to be one of. */
export function calleesAt(call: Op, scope: Scope, room: number, known?: readonly JavaClass[]): Callee[] {
  const site = call.site as CallSite;
  const { method, dispatch } = site;
  if (method instanceof HostMethod && dispatch !== "virtual") {
    return dispatch !== "object" && isBrief(method) ? [{ body: method, isSynchronized: method.isSynchronized }] : [];
  }
  const seen = known ? site.receivers.filter((type) => known.includes(type)) : site.receivers;
  const only = onlyTargetOf(call);
  if (only) {
    const { isSynchronized, isStatic } = only.method;
    if (!fits(only, scope, room) || (isSynchronized && (!only.isAtomic || isStatic))) return [];
    if (isSynchronized || !hasManyShapes(seen)) return [{ body: only, isSynchronized }];
  }
  if (seen.length > MOST_RECEIVERS) return [];
  const receiversByBody = new Map<Program | HostMethod, JavaClass[]>();
  for (const type of seen) {
    const body = type && bodyIn(type, site);
    if (!body || !(body instanceof HostMethod ? isBrief(body, type) : fits(body, scope, room / seen.length))) continue;
    receiversByBody.set(body, [...(receiversByBody.get(body) ?? []), type]);
  }
  return [...receiversByBody].flatMap(([body, receivers]) =>
    Array.from({ length: Math.ceil(receivers.length / MOST_SHAPES) }, (_, copy) => ({
      body,
      receivers: receivers.slice(copy * MOST_SHAPES, (copy + 1) * MOST_SHAPES),
      isSynchronized: body instanceof HostMethod && body.isSynchronized,
    })),
  );
}

/** More classes than one read of a field is quick for, and few enough to tell apart. */
export const hasManyShapes = ({ length }: readonly JavaClass[]): boolean =>
  length > MOST_SHAPES && length <= MOST_RECEIVERS;

function bodyIn(type: JavaClass, site: CallSite): Program | HostMethod | undefined {
  const method = type.findMethod(site.method.key);
  if (!method?.isVirtual || method.selector !== site.selector) return undefined;
  if (method instanceof HostMethod) return method;
  const program = Program.of.get(method);
  return program?.method.isSynchronized ? undefined : program;
}

/** The bridge is much of what a call of CLDC's own classes takes, and little of what drawing does. */
const isBrief = (method: HostMethod, receiver?: JavaClass) =>
  /^java\/(lang|util)\//.test(method.owner.name) && method.isImmediateOn(receiver);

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
