import { type Kind, kindOf, slotsOf } from "../classfile/descriptors.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import type { Throwable } from "../lang/Throwable.ts";
import { cpu } from "../runtime/cpu.ts";
import { distinction } from "../runtime/generate.ts";
import type { LoadedMethod } from "../runtime/loaded.ts";
import { registerUnit } from "../runtime/stackTrace.ts";
import { ARITHMETIC } from "./arithmetic.ts";
import { BlockWriter, type Translators } from "./BlockWriter.ts";
import { CALLS } from "./calls.ts";
import { CONTROL } from "./control.ts";
import { layOut } from "./layout.ts";
import { LONGS } from "./longs.ts";
import { MOVEMENT } from "./movement.ts";
import { OBJECTS } from "./objects.ts";
import { SUPPORT } from "./support.ts";
import { type Block, type Line, Unit } from "./Unit.ts";

// A method compiles to up to two functions. The one that calls enter has only exits for suspending, and so stays small
// and quick. The other, made when a saved frame has to go on, can also be entered in the middle.

const TRANSLATORS: Translators = { ...MOVEMENT, ...ARITHMETIC, ...LONGS, ...CONTROL, ...OBJECTS, ...CALLS };
/** A call is charged by its method's length, up to this. */
const MOST_CALL_COST = 50;
const HANDLER_COST = 100;
/** Each new place to resume at costs a compilation. After this many, one more takes in all the places there are. */
const MOST_RECOMPILATIONS = 4;

export interface Entry {
  readonly run: Executable;
  /** It calls nothing and is never suspended, so no other code can run before it is over. */
  readonly isAtomic: boolean;
}

export function compileEntry(method: LoadedMethod): Entry {
  const unit = new Unit(method, []);
  const parameters = translate(unit);
  const others = [...unit.locals.keys()].filter((slot) => !parameters.includes(slot));
  const variables = [...others.map((slot) => `l${slot} = ${unit.locals.get(slot)?.has("A") ? null : 0}`), "entry = 0"];
  let charge = "";
  if (unit.callsJava) {
    const writer = new BlockWriter(unit, unit.blocks.get(0) as Block, false);
    charge = writer.charge(Math.min(unit.instructions.size, MOST_CALL_COST), 0);
  }
  const stack = stackSlots(unit).map((depth) => `s${depth}`);
  const run = assemble(unit, `${parameters.map((slot) => `l${slot}`)}`, [...variables, ...stack], charge, []);
  const calls = () => [...unit.instructions.values()].some(({ name }) => /^(invoke|monitor)/.test(name));
  return { run, isAtomic: unit.stops.length === 0 && !calls() };
}

/** Compiles a function of `(pc, locals, stack)`, adding `pc` to the `points` at which it can be entered. */
export function compileResumable(method: LoadedMethod, points: Set<number>, pc: number): Executable {
  if (points.add(pc).size > MOST_RECOMPILATIONS) {
    const survey = new Unit(method, []);
    translate(survey);
    for (const { resumePc } of survey.stops) points.add(resumePc);
  }
  const unit = new Unit(method, points);
  translate(unit);
  if (!unit.blocks.has(pc)) throw unit.malformed(`it cannot be resumed at ${pc}`);
  // Saying that an int is one keeps it unboxed in the loops that follow.
  const restore = (slot: number, kinds: Set<Kind>) =>
    `l${slot} = locals[${slot}]${kinds.size === 1 && kinds.has("I") ? " | 0" : ""}`;
  const variables = [
    ...[...unit.locals].map(([slot, kinds]) => restore(slot, kinds)),
    ...stackSlots(unit).map((depth) => `s${depth} = saved[${depth}]`),
    `entry = ${unit.link((start: number) => unit.blocks.get(start)?.id)}(start)`,
  ];
  return assemble(unit, "start, locals, saved", variables, "", [...points]);
}

/** Writes every block that can be reached. Returns the slots of the parameters. */
function translate(unit: Unit): number[] {
  const { method, instructions, code } = unit;
  let nextSlot = 0;
  const parameters = [...(method.isStatic ? [] : ["L"]), ...method.signature.parameters].map((type) => {
    unit.local(nextSlot, kindOf(type));
    nextSlot += slotsOf(kindOf(type));
    return nextSlot - slotsOf(kindOf(type));
  });
  const thisIsFixed =
    !method.isStatic && ![...instructions.values()].some(({ name, operand }) => /^.store$/.test(name) && operand === 0);
  // A handler at or before the code that it guards can close a loop that has no jump backwards.
  const loopingHandlers = new Set(code.handlers.filter(({ end, target }) => target < end).map(({ target }) => target));

  // The normal flow goes first, so that it decides which block heads each loop.
  const written = new Set<Block>();
  for (const roots of [[0], code.handlers.map(({ target }) => target)]) {
    for (const pc of roots) unit.reach(pc, written.size === 0 ? [] : ["A"]);
    for (const block of unit.blocks.values()) {
      if (written.has(block)) continue;
      written.add(block);
      const writer = new BlockWriter(unit, block, thisIsFixed);
      if (code.handlers.length > 0) writer.emit(`pc = ${block.pc};`);
      if (loopingHandlers.has(block.pc)) writer.emit(writer.charge(HANDLER_COST, block.pc));
      writeBlock(unit, block, writer);
    }
  }
  return parameters;
}

function writeBlock(unit: Unit, block: Block, writer: BlockWriter): void {
  for (
    let instruction = unit.instructions.get(block.pc);
    instruction;
    instruction = unit.instructions.get(instruction.next)
  ) {
    writer.begin(instruction);
    TRANSLATORS[instruction.name](writer, instruction);
    if (writer.isOver) return;
    if (unit.leaders.has(instruction.next)) {
      writer.spill();
      writer.end(writer.jump(instruction.next));
      return;
    }
  }
}

function stackSlots({ blocks }: Unit): number[] {
  const deepest = [...blocks.values()].reduce((most, { stack }) => Math.max(most, stack.length), 0);
  return Array.from({ length: deepest }, (_, depth) => depth);
}

function assemble(
  unit: Unit,
  parameters: string,
  variables: string[],
  charge: string,
  resumePoints: number[],
): Executable {
  const { method, code, blocks, stops } = unit;
  const line = (text: string): Line => ({ pc: 0, text });
  const entries = [...resumePoints, ...code.handlers.map(({ target }) => target)].flatMap((pc) => blocks.get(pc) ?? []);
  let body = layOut(unit, entries);

  if (code.handlers.length > 0) {
    const handle = unit.link((pc: number, error: Throwable) => {
      const handler = method.handlerFor(pc, error);
      if (handler === undefined) throw error;
      return blocks.get(handler)?.id;
    });
    const recovery = `} catch (error) { s0 = ${unit.use("caught")}(error); } entry = ${handle}(pc, s0); }`;
    body = [line("let pc = 0; for (;;) { attempt: try {"), ...body, line(recovery)];
  }

  if (stops.length > 0) {
    const slots = [...unit.locals.keys()];
    const save = unit.link((stop: number, stack: Value[] = [], ...values: Value[]) => {
      const locals = new Array(Math.max(-1, ...slots) + 1).fill(null);
      for (let index = 0; index < slots.length; index++) locals[slots[index]] = values[index];
      if (!cpu.unwinding) cpu.preempt();
      method.save(stops[stop].pc, stops[stop].resumePc, stops[stop].takesResult, locals, stack);
    });
    const saving = `} ${save}(${["stop", "stack", ...slots.map((slot) => `l${slot}`)]});`;
    body = [line(`let stop, stack; run: { ${charge}`), ...body, line(saving)];
  }

  const header = `"use strict"; ${distinction()} (function ({ ${[...unit.support]} }, [${[...unit.links.values()]}]) {`;
  // A function in brackets is compiled at once, and so is parsed only once.
  const lines = [line(`${header} return (function (${parameters}) { let ${variables};`), ...body, line("}); })")];
  const script = registerUnit({ method, pcs: lines.map(({ pc }) => pc) });
  // Unlike `new Function`, this adds no lines above the code, so stack traces can be read.
  // biome-ignore lint/security/noGlobalEval: the source is all ours, and holds nothing from the class file but numbers
  const factory = globalThis.eval(`${lines.map(({ text }) => text).join("\n")}\n//# sourceURL=${script}`);
  return factory(SUPPORT, [...unit.links.keys()]);
}
