import { Kernel } from "../../kernel/Kernel.ts";
import type { Value } from "../declarations/Declaration.ts";
import { MAX_LINES, type Place, placesWhenMade } from "../lang/places.ts";
import { Throwable } from "../lang/Throwable.ts";

// A Java stack is read off JavaScript's own, so throwing costs nothing extra. Each optimised function has a script name
// of its own, and remembers where each of its lines came from. The interpreter keeps a list of its calls.
// JavaScriptCore shows neither script nor line for evaluated code. So each function has its script's name too, and there
// it tells its line to an exception that passes through it.

/** The name of the interpreter's script, and of the function in it. */
export const INTERPRETER = "java_interpreter";

/** A frame of generated code: by its script and line, or by its function alone. */
const FRAME = /java_(?:unit_(\d+)|interpreter)(?::(\d+):\d+\)?|@)$/gm;

/** Far enough for Java, since an interpreted call takes several of JavaScript's frames. */
export const ENGINE_FRAMES = 2 * MAX_LINES;

interface CompiledUnit {
  readonly method: { describePlace(pc?: number): string };
  /** By line of the generated code, from 0. */
  readonly places: readonly (Place | undefined)[];
}

// A weak map would take longer than the rest of a throw.
export const PASSED = Symbol("passed");
export const IS_UNTRACED = Symbol("isUntraced");

interface Noted extends Error {
  /** The calls that it has passed through, which JavaScript's stack knew nothing of. */
  [PASSED]?: { method: Place["method"]; pc: number }[];
  [IS_UNTRACED]?: boolean;
}

const units = new WeakMap<Kernel, CompiledUnit[]>();
const engine = Error as { stackTraceLimit?: number };
/** The optimised calls that an exception has passed through, innermost first, where the engine gives no lines. */
const told = new WeakMap<object, { unit: CompiledUnit; line: number }[]>();
let showsLines: boolean | undefined;

/**
 * A game that makes this many of an exception of its own is steering by it. Reading the stack takes longer than all else
 * that an exception needs, so later ones gather theirs from the calls that they leave.
 */
const MOST_TRACED = 1000;
const timesMade = new WeakMap<object, number>();

export function makeOwnThrowable(Class: Value, ...args: Value[]): Throwable {
  const times = timesMade.get(Class) ?? 0;
  if (times < MOST_TRACED) {
    timesMade.set(Class, times + 1);
    return new Class(...args);
  }
  const traceDepth = setTraceDepth(undefined);
  try {
    const made = new Class(...args);
    made[IS_UNTRACED] = true;
    return made;
  } finally {
    setTraceDepth(traceDepth);
  }
}

/** For each call that an `athrow` ends. */
export function noteLeaving(thrown: Noted, method: Place["method"], pc: number): void {
  if (thrown[IS_UNTRACED]) notePassing(thrown, method, pc);
}

/** How far down the stack exceptions see, if at all. Returns the depth to put back afterwards. */
export function setTraceDepth(depth: number | undefined): number | undefined {
  const { stackTraceLimit } = engine;
  engine.stackTraceLimit = depth;
  return stackTraceLimit;
}

/** Returns the script name for the unit's code. */
export function registerUnit(unit: CompiledUnit): string {
  const known = units.get(Kernel.current()) ?? [];
  units.set(Kernel.current(), known);
  return `java_unit_${known.push(unit) - 1}`;
}

/** Whether a stack gives the lines of evaluated code. */
export function stacksShowLines(): boolean {
  // biome-ignore lint/security/noGlobalEval: it is evaluated code that is in question
  showsLines ??= globalThis.eval("new Error().stack\n//# sourceURL=probe")?.includes("probe:1") === true;
  return showsLines;
}

/** Makes the function by which a unit tells an exception the line that it was at. */
export const lineTeller = (unit: CompiledUnit) => (error: unknown, line: number) => {
  if (!(error instanceof Error)) return;
  const lines = told.get(error) ?? [];
  if (lines.length < MAX_LINES) told.set(error, [...lines, { unit, line }]);
};

export function notePassing(error: unknown, method: Place["method"], pc: number): void {
  if (!(error instanceof Error)) return;
  const noted: Noted = error;
  noted[PASSED] ??= [];
  if (noted[PASSED].length < MAX_LINES) noted[PASSED].push({ method, pc });
}

/** As Java prints it. A fault of the emulator's own keeps its stack, which is where the cause lies. */
export function describeStack(error: Noted): string {
  const known = units.get(Kernel.current()) ?? [];
  const calls = [...(placesWhenMade.get(error) ?? [])];
  const lines = [...(told.get(error) ?? [])];
  const own: string[] = [];
  // Firefox has no limit that would have kept it from reading one.
  const stack = error[IS_UNTRACED] ? "" : (error.stack ?? "");
  for (const [, id, shownLine] of stack.matchAll(FRAME)) {
    const unit = id === undefined ? undefined : known.at(Number(id));
    const line = shownLine ?? (unit && lines[0]?.unit === unit ? lines.shift()?.line : undefined);
    if (unit && line === undefined) own.push(unit.method.describePlace());
    let place = id === undefined ? calls.shift() : unit?.places[Number(line) - 1];
    for (; place; place = place.below) if (place.pc !== undefined) own.push(place.method.describePlace(place.pc));
  }
  const later = (error[PASSED] ?? []).map(({ method, pc }) => method.describePlace(pc));
  const places = [...own, ...later].slice(0, MAX_LINES).map((place) => `\tat ${place}`);
  const heading = error instanceof Throwable ? Throwable.prototype.toString.call(error) : error.stack;
  return [heading, ...places].join("\n");
}
