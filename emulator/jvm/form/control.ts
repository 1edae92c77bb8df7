import type { Instruction } from "../classfile/instructions.ts";
import { VerifyError } from "../lang/errors.ts";
import { type BlockWriter, forKinds, type Translator, type Translators } from "./BlockWriter.ts";
import { ARITHMETIC, BRANCHES, CONDITIONS, type Condition, OP, type Operation } from "./operations.ts";
import type { Block, Register } from "./Program.ts";

const OPPOSITES = { eq: "ne", ne: "eq", lt: "ge", ge: "lt", gt: "le", le: "gt" } as const;

/** For each comparison, the conditions on its result that hold when either side is NaN, and that JavaScript's do not. */
const UNORDERED = new Map<Operation, readonly Condition[]>([
  [ARITHMETIC.lcmp, []],
  [ARITHMETIC.dcmpl, ["lt", "le"]],
  [ARITHMETIC.dcmpg, ["gt", "ge"]],
]);

export function invalid(): never {
  throw new VerifyError("the method ran into something that is not an instruction");
}

function branch(
  writer: BlockWriter,
  { targets, next }: Instruction,
  operation: Operation,
  inputs: Register[],
  isDenied = false,
) {
  const deciding = writer.spill(...inputs);
  const ways = [writer.edgeTo(targets[0]), writer.edgeTo(next)];
  writer.end(operation, deciding, isDenied ? ways.reverse() : ways);
}

function comparing(kind: "I" | "A", operation: Operation): Translator {
  return (writer, instruction) => {
    const right = writer.pop(kind);
    branch(writer, instruction, operation, [writer.pop(kind), right]);
  };
}

function againstZero(condition: Condition): Translator {
  return (writer, instruction) => {
    const value = writer.pop("I");
    const maker = writer.makerOf(value);
    const unordered = maker && UNORDERED.get(maker.operation);
    if (!maker || !unordered)
      return branch(writer, instruction, BRANCHES.ints[condition], [value, writer.unit.constant(0)]);
    writer.retract(1);
    const isDenied = unordered.includes(condition);
    branch(
      writer,
      instruction,
      BRANCHES.others[isDenied ? OPPOSITES[condition] : condition],
      [maker.a, maker.b],
      isDenied,
    );
  };
}

const againstNull =
  (operation: Operation): Translator =>
  (writer, instruction) =>
    branch(writer, instruction, operation, [writer.pop("A"), writer.unit.constant(null)]);

/** Ends the block with a jump to the place for the key's value, or else to `otherwise`. */
function choose(
  writer: BlockWriter,
  key: Register,
  places: Map<number, number>,
  edgeTo: (pc: number) => Block,
  otherwise: Block,
) {
  const distinct = new Map([...new Set(places.values())].map((pc, index) => [pc, index]));
  const op = writer.end(OP.switch, [key], [...[...distinct.keys()].map(edgeTo), otherwise]);
  op.cases = new Map([...places].map(([value, pc]) => [value, distinct.get(pc) ?? 0]));
}

export function goTo(writer: BlockWriter, pc: number): void {
  writer.spill();
  writer.end(OP.goto, [], [writer.edgeTo(pc)]);
}

export const CONTROL: Translators = {
  ...Object.fromEntries(
    (Object.keys(CONDITIONS) as Condition[]).flatMap((condition) => [
      [`if${condition}`, againstZero(condition)],
      [`if_icmp${condition}`, comparing("I", BRANCHES.ints[condition])],
    ]),
  ),
  if_acmpeq: comparing("A", BRANCHES.others.eq),
  if_acmpne: comparing("A", BRANCHES.others.ne),
  ifnull: againstNull(BRANCHES.others.eq),
  ifnonnull: againstNull(BRANCHES.others.ne),
  goto: (writer, { targets }) => goTo(writer, targets[0]),

  switch(writer, { keys, targets }) {
    const fallback = targets[keys.length];
    const [key] = writer.spill(writer.pop("I"));
    const places = new Map(
      keys.flatMap((value, index) => (targets[index] === fallback ? [] : [[value, targets[index]]])),
    );
    choose(writer, key, places, (pc) => writer.edgeTo(pc), writer.edgeTo(fallback));
  },

  // A subroutine is plain jumps: `jsr` pushes where it came from, and `ret` chooses among the places that it could be.
  jsr(writer, { targets, next }) {
    writer.unit.reach(next, writer.kinds);
    writer.push("A", writer.unit.constant(next));
    goTo(writer, targets[0]);
  },

  ret(writer, { operand }) {
    const { unit } = writer;
    writer.spill();
    const places = new Map(unit.instructions.all.flatMap(({ name, next }) => (name === "jsr" ? [[next, next]] : [])));
    choose(writer, unit.local(operand, "A"), places, (pc) => writer.uncheckedEdgeTo(pc), unit.newBlock(writer.pc));
  },

  ...forKinds("ilfda", "return", (kind) => (writer) => void writer.end(OP.return, [writer.pop(kind)])),
  return: (writer) => void writer.end(OP.return, [writer.unit.constant(undefined)]),
  invalid: (writer) => writer.fail(invalid),

  athrow(writer) {
    writer.emit(OP.raise, writer.popObject());
    writer.pause(writer.pc);
    writer.end(OP.return, [writer.unit.constant(undefined)]);
  },

  monitorenter(writer, { next }) {
    writer.unit.program.entersMonitors = true;
    writer.emit(OP.enterMonitor, writer.pop("A"));
    writer.pause(next);
    writer.allowResuming(next);
  },

  monitorexit(writer) {
    writer.emit(OP.exitMonitor, writer.pop("A"));
    writer.unit.program.isAtomic = false;
  },
};
