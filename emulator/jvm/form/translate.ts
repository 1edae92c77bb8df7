import { Kernel } from "../../kernel/Kernel.ts";
import { linesOf } from "../classfile/debugTables.ts";
import { kindOf, slotsOf } from "../classfile/descriptors.ts";
import { LINE_WATCHER, type LineWatcher } from "../runtime/lineWatcher.ts";
import type { LoadedMethod } from "../runtime/loaded.ts";
import { NUMBERS } from "./arithmetic.ts";
import { BlockWriter, type Translators } from "./BlockWriter.ts";
import { CALLS } from "./calls.ts";
import { CONTROL, goTo, invalid } from "./control.ts";
import { LONGS } from "./longs.ts";
import { MOVEMENT } from "./movement.ts";
import { OBJECTS } from "./objects.ts";
import { OP } from "./operations.ts";
import { type Block, Program } from "./Program.ts";
import { Unit } from "./Unit.ts";

// What a method pays, and where it can be suspended, is settled here. So virtual time is the same whether the
// interpreter or optimised code runs it.

const TRANSLATORS = new Map(
  Object.entries({ ...MOVEMENT, ...NUMBERS, ...LONGS, ...CONTROL, ...OBJECTS, ...CALLS } satisfies Translators),
);
/** A call is charged by its method's length, up to this. */
const MOST_CALL_COST = 50;
const HANDLER_COST = 100;

/** Links a method's bytecode, and puts it in the typed form. */
export function translate(method: LoadedMethod): Program {
  const kinds = [...(method.isStatic ? [] : ["L"]), ...method.signature.parameters].map(kindOf);
  const slots = [0];
  for (const kind of kinds) slots.push(slots[slots.length - 1] + slotsOf(kind));
  const unit = new Unit(method, (slots.at(-2) ?? -1) + 1);
  const { program, code } = unit;
  for (const [index, kind] of kinds.entries()) program.parameters.push(unit.local(slots[index], kind));

  // A handler at or before the code that it guards can close a loop that has no jump backwards.
  const loopingHandlers = new Set(code.handlers.filter(({ end, target }) => target < end).map(({ target }) => target));
  program.entry = unit.reach(0, []);
  for (const { target } of code.handlers) unit.reach(target, ["A"]);
  const watcher = LINE_WATCHER.peek(Kernel.current());
  const watchLine = watcher && lineWatching(method, watcher);
  if (watcher) program.threshold = Infinity;
  for (const block of unit.reached) writeBlock(unit, block, loopingHandlers.has(block.pc), watchLine);
  // What is left is where a subroutine could not have come from.
  for (const block of program.blocks) if (block.ops.length === 0) new BlockWriter(unit, block).fail(invalid);
  if (unit.callsJava) chargeEntry(unit);

  program.isAtomic &&= !program.maySuspend;
  program.localKinds.forEach((held, slot) => {
    if (held.size > 0 && !held.has("A")) program.blank[slot] = 0;
  });
  Program.of.set(method, program);
  return program;
}

/** Comes before each instruction, and tells the watcher if a line begins there. */
function lineWatching(method: LoadedMethod, watcher: LineWatcher): (writer: BlockWriter) => void {
  const lines = linesOf(method.bytecode);
  return (writer) => {
    const { file, line } = lines.has(writer.pc) ? method.sourceAt(writer.pc) : { file: undefined, line: undefined };
    if (file === undefined) return;
    writer.emit(OP.tell, ...[watcher.reach, file, line].map((value) => writer.unit.constant(value)));
    writer.pause(writer.pc);
  };
}

function writeBlock(
  unit: Unit,
  block: Block,
  isLoopingHandler: boolean,
  watchLine?: (writer: BlockWriter) => void,
): void {
  const writer = new BlockWriter(unit, block);
  writer.allowResuming(block.pc);
  if (isLoopingHandler) writer.charge(HANDLER_COST, block.pc);
  for (
    let instruction = unit.instructions.byPc[block.pc];
    instruction;
    instruction = unit.instructions.byPc[instruction.next]
  ) {
    writer.pc = instruction.pc;
    watchLine?.(writer);
    TRANSLATORS.get(instruction.name)?.(writer, instruction);
    if (!writer.isOver && unit.leaders[instruction.next]) goTo(writer, instruction.next);
    if (writer.isOver) return;
  }
}

function chargeEntry(unit: Unit): void {
  const { program } = unit;
  const start = program.entry;
  program.entry = unit.newBlock(0);
  const writer = new BlockWriter(unit, program.entry);
  writer.charge(Math.min(unit.instructions.all.length, MOST_CALL_COST), 0);
  writer.end(OP.goto, [], [start]);
}
