import type { Kind } from "../classfile/descriptors.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import type { Block, Program, Register } from "../form/Program.ts";
import { Activation } from "../interpreter/Activation.ts";
import type { Place } from "../lang/places.ts";
import { caught } from "../runtime/exceptions.ts";
import { distinction } from "../runtime/generate.ts";
import { lineTeller, registerUnit, stacksShowLines } from "../runtime/stackTrace.ts";
import { SUPPORT } from "../runtime/support.ts";
import { buildGraph } from "./buildGraph.ts";
import { Exits, registersAt } from "./Exits.ts";
import type { Flaw, Graph, Step, Variable } from "./graph.ts";
import { Halves } from "./Halves.ts";
import { arrange, layOut } from "./layout.ts";
import { kindAt, liveLocalsAt } from "./liveness.ts";
import { type Line, Printer } from "./Printer.ts";

export interface Request {
  readonly program: Program;
  /**
   * The head of a loop. The code then takes an activation's registers, and may give an `Activation` in place of a
   * result. Without one it is the method itself.
   */
  readonly head?: Block;
  /** Those of the call that it is wanted for. */
  readonly registers: readonly Value[];
  /** How the method itself goes on after an exit. */
  interpret(activation: Activation): Value;
  /** Told each time that the code exits where better code would not. */
  onFlaw(flaw: Flaw): void;
}

/**
 * These calls are left to the interpreter, so that the engine sees an exit before it compiles the code, which is sooner if
 * there is a loop. V8 would throw its work away at the first real one, and can then stay in a form that is half as quick.
 */
const IS_TRIAL = "calls < 32 && (++calls === 2 || calls === 32)";

/** Makes a JavaScript function of the part of a method that has run so far. */
export function optimise({ program, head, registers, interpret, onFlaw }: Request): Executable {
  const start = head ?? program.entry;
  const graph = buildGraph(program, start, registers);
  const items = arrange(graph);
  const exits = new Exits(graph);
  const hasHandlers = program.method.bytecode.handlers.length > 0;
  const tellsLines = !stacksShowLines();
  const goOn = head ? (activation: Activation) => activation : interpret;
  const halves = new Halves(graph);
  const printer = new Printer(exits, halves);
  const read = (register: number) => printer.read(graph.variableOf(graph.root, register));

  let body = layOut(graph, items, printer, hasHandlers);
  if (exits.count > 0) body.unshift({ text: `if (${IS_TRIAL}) { ${printer.exit(graph.nodes[0].exit, false)} }` });
  if (tellsLines) body = withLinesTold(body, hasHandlers ? 3 : 2);
  if (hasHandlers) {
    const slots = liveLocalsAt(program, start.ops[0]);
    const recovery = `${printer.links.to(recoverer(program, slots))}(${["error", "pc", ...slots.map(read)]})`;
    body = [{ text: "try {" }, ...body, { text: `} catch (error) { return goOn(${recovery}); }` }];
  }

  const given = head ? registersAt(program, head.ops[0]) : program.parameters;
  const sources = new Map(given.map((register) => [register, head ? `registers[${register}]` : `p${register}`]));
  const handed = Array.from({ length: exits.width }, (_, at) => `e${at}`);
  const places: (Place | undefined)[] = [];
  const unit = { method: program.method, places };
  const script = registerUnit(unit);
  const { names } = printer.links;
  const opening = [
    `"use strict"; ${distinction()} (function ({ ${Object.keys(SUPPORT)} }, [${[...names.values()]}], exit, goOn, tell) {`,
    // A function in brackets is compiled at once, and so is parsed only once.
    `var calls = 0; return (function ${script}(${head ? "registers" : [...sources.values()]}) {`,
    `let ${[...declarations(graph, start, sources), ...halves.declarations, ...handed]}; out: {`,
  ];
  const closing = `} ${tellsLines ? "tell(cpu.thrown, line);" : ""} return exit(${["way", "fuel", ...handed]}); }); })`;
  const lines: Line[] = [{ text: opening.join(" ") }, ...body, { text: closing }];
  for (const { step } of lines) places.push(step?.targets.length === 0 ? placeOf(step) : undefined);
  // Unlike `new Function`, this adds no lines above the code, so stack traces can be read.
  // biome-ignore lint/security/noGlobalEval: the source is all ours, and holds nothing from the class file but numbers
  const factory = globalThis.eval(`${lines.map(({ text }) => text).join("\n")}\n//# sourceURL=${script}`);
  return factory(SUPPORT, [...names.keys()], exits.taker(onFlaw, goOn), goOn, lineTeller(unit));
}

/** Has the code keep track of its own line, and `tell` it to what is thrown. The result will begin at `firstLine`. */
function withLinesTold(body: readonly Line[], firstLine: number): Line[] {
  const tracked = body.map(({ text, step }, index) => ({
    text: step?.targets.length === 0 ? `line = ${firstLine + 1 + index}; ${text}` : text,
    step,
  }));
  return [{ text: "var line = 0; try {" }, ...tracked, { text: `} catch (error) { tell(error, line); throw error; }` }];
}

/** Saying what sort of number a value is keeps it unboxed in the loops that follow. */
function unboxed(code: string, kind: Kind | undefined): string {
  // An engine leaves out a call that has never been made.
  if (kind === "J") return `typeof ${code} === "number" ? +${code} : toLong(${code})`;
  return kind === "I" ? `${code} | 0` : kind === "F" || kind === "D" ? `+${code}` : code;
}

/** `sources` are the expressions for the registers that have a value at the start. */
function declarations(graph: Graph, start: Block, sources: ReadonlyMap<Register, string>): string[] {
  const { root } = graph;
  const values = new Map<Variable, string>();
  for (const [register, source] of sources)
    values.set(graph.variableOf(root, register), unboxed(source, kindAt(start, register)));
  for (const [register, variable] of root.variables) {
    if (!values.has(variable) && root.program.localKinds.at(register)?.has("A")) values.set(variable, "null");
  }
  return [
    "t = 0",
    "fuel = 0",
    "pc = 0",
    "way = 0",
    ...graph.variables.map((variable) => `v${variable.id} = ${values.get(variable) ?? 0}`),
  ];
}

/** Makes the function that takes what was thrown to its handler, in the interpreter. */
const recoverer =
  (program: Program, slots: readonly number[]) =>
  (error: unknown, pc: number, ...values: Value[]): Activation => {
    const activation = new Activation(program);
    for (let index = 0; index < slots.length; index++) activation.registers[slots[index]] = values[index];
    if (!activation.catch(pc, caught(error))) throw error;
    return activation;
  };

function placeOf({ scope, op }: Pick<Step, "scope" | "op">): Place {
  const { caller } = scope;
  return {
    method: scope.program.method,
    pc: op.pc,
    below: caller && placeOf({ scope: caller.scope, op: caller.call }),
  };
}
