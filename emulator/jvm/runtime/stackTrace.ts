import { Kernel } from "../../kernel/Kernel.ts";
import type { Value } from "../declarations/Declaration.ts";
import { Throwable } from "../lang/Throwable.ts";
import { CLASS } from "./JavaClass.ts";

// A Java stack is read off JavaScript's own, so throwing costs nothing extra. Each compiled function has a script name
// of its own, and remembers which instruction each of its lines came from.

export const MAX_LINES = 32;

/** A place in Java code. */
export interface Placed {
  describePlace(pc: number): string;
}

export interface CompiledUnit {
  readonly method: Placed;
  /** By line of the generated code, from 0. */
  readonly pcs: readonly number[];
}

const units = new WeakMap<Kernel, CompiledUnit[]>();
/** The suspended callers that an exception has passed through, which JavaScript's stack knew nothing of. */
const passed = new WeakMap<object, string[]>();

/** A game that makes this many of an exception of its own is steering by it, so later ones get no stack. */
const MOST_TRACED = 1000;
const timesMade = new WeakMap<object, number>();

export function makeThrowable(Class: Value, ...args: Value[]): Throwable {
  if (!Class.prototype[CLASS].isFromSuite) return new Class(...args);
  const times = timesMade.get(Class) ?? 0;
  if (times === MOST_TRACED) return withoutStack(() => new Class(...args));
  timesMade.set(Class, times + 1);
  return new Class(...args);
}

/** Makes an exception without reading the stack, which takes longer than all else that an exception needs. */
function withoutStack<Made>(make: () => Made): Made {
  const engine = Error as { stackTraceLimit?: number };
  const { stackTraceLimit } = engine;
  engine.stackTraceLimit = undefined;
  try {
    return make();
  } finally {
    engine.stackTraceLimit = stackTraceLimit;
  }
}

/** Returns the script name for the unit's code. */
export function registerUnit(unit: CompiledUnit): string {
  const known = units.get(Kernel.current()) ?? [];
  units.set(Kernel.current(), known);
  return `java-unit-${known.push(unit) - 1}`;
}

export function notePassing(error: unknown, method: Placed, pc: number): void {
  if (!(error instanceof Error)) return;
  const places = passed.get(error) ?? [];
  if (places.length < MAX_LINES) passed.set(error, [...places, method.describePlace(pc)]);
}

/** As Java prints it. A fault of the emulator's own keeps its stack, which is where the cause lies. */
export function describeStack(error: Error): string {
  const known = units.get(Kernel.current()) ?? [];
  const own = [...(error.stack ?? "").matchAll(/java-unit-(\d+):(\d+):\d+\)?$/gm)].flatMap(([, id, line]) => {
    const unit = known.at(Number(id));
    return unit ? [unit.method.describePlace(unit.pcs[Number(line) - 1] ?? 0)] : [];
  });
  const places = [...own, ...(passed.get(error) ?? [])].slice(0, MAX_LINES).map((place) => `\tat ${place}`);
  const heading = error instanceof Throwable ? Throwable.prototype.toString.call(error) : error.stack;
  return [heading, ...places].join("\n");
}
