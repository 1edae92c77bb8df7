import { Kernel } from "../../kernel/Kernel.ts";
import type { Value } from "../declarations/Declaration.ts";
import { MAX_LINES, type Place, placesWhenMade } from "../lang/places.ts";
import { Throwable } from "../lang/Throwable.ts";
import { CLASS } from "./JavaClass.ts";

// A Java stack is read off JavaScript's own, so throwing costs nothing extra. Each optimised function has a script name
// of its own, and remembers where each of its lines came from. The interpreter keeps a list of its calls.

/** The name of the interpreter's script. */
export const INTERPRETER = "java-interpreter";

/** An interpreted call takes several of JavaScript's frames. */
const ENGINE_FRAMES = 2 * MAX_LINES;

/** By line of the generated code, from 0. */
type CompiledUnit = readonly (Place | undefined)[];

const units = new WeakMap<Kernel, CompiledUnit[]>();
const engine = Error as { stackTraceLimit?: number };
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
  const { stackTraceLimit } = engine;
  engine.stackTraceLimit = undefined;
  try {
    return make();
  } finally {
    engine.stackTraceLimit = stackTraceLimit;
  }
}

/** Lets exceptions see far enough down the stack for Java. Returns the depth to put back afterwards. */
export function setTraceDepth(depth: number | undefined = ENGINE_FRAMES): number | undefined {
  const { stackTraceLimit } = engine;
  engine.stackTraceLimit = depth;
  return stackTraceLimit;
}

/** Returns the script name for the unit's code. */
export function registerUnit(unit: CompiledUnit): string {
  const known = units.get(Kernel.current()) ?? [];
  units.set(Kernel.current(), known);
  return `java-unit-${known.push(unit) - 1}`;
}

export function notePassing(error: unknown, method: Place["method"], pc: number): void {
  if (!(error instanceof Error)) return;
  const places = passed.get(error) ?? [];
  if (places.length < MAX_LINES) passed.set(error, [...places, method.describePlace(pc)]);
}

/** As Java prints it. A fault of the emulator's own keeps its stack, which is where the cause lies. */
export function describeStack(error: Error): string {
  const known = units.get(Kernel.current()) ?? [];
  const calls = [...(placesWhenMade.get(error) ?? [])];
  const own: string[] = [];
  for (const [, id, line] of (error.stack ?? "").matchAll(/java-(?:unit-(\d+)|interpreter):(\d+):\d+\)?$/gm)) {
    let place = id === undefined ? calls.shift() : known.at(Number(id))?.[Number(line) - 1];
    for (; place; place = place.below) if (place.pc !== undefined) own.push(place.method.describePlace(place.pc));
  }
  const places = [...own, ...(passed.get(error) ?? [])].slice(0, MAX_LINES).map((place) => `\tat ${place}`);
  const heading = error instanceof Throwable ? Throwable.prototype.toString.call(error) : error.stack;
  return [heading, ...places].join("\n");
}
