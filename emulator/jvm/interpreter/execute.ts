import type { Executable, Value } from "../declarations/Declaration.ts";
import { OP, OPERATIONS, type Operation, SIGNS_OF_WIDE_LONGS } from "../form/operations.ts";
import { generate } from "../runtime/generate.ts";
import { SUPPORT } from "../runtime/support.ts";
import type { Activation } from "./Activation.ts";

// The interpreter's loop is printed from the table of operations, once.

/** What `execute` gives in place of a result, when it needs `interpret` to see to the activation's operation. */
export const STOPPED = Symbol("stopped");

const INPUTS = ["r[op.a]", "r[op.b]", "r[op.c]", (holder: string) => `${holder}[op.field.property]`] as const;
const ONWARD = "op = op.next; continue;";
const STOP = "activation.op = op; return STOPPED;";

/** Spreading a list takes longer than many a call does. `drawRegion` has ten arguments. */
const CALLS_BY_ARITY = Array.from({ length: 11 }, (_, count) => {
  const args = Array.from({ length: count }, (_, index) => `r[inputs[${index}]]`);
  return `case ${count}: t = target(${args}); break;`;
});

const callWith = (target: Executable, registers: Value[], inputs: readonly number[]): Value =>
  target(...inputs.map((register) => registers[register]));

const SPECIAL = new Map([
  [
    OP.call,
    `activation.op = op; const { inputs } = op, target = op.site.targetFor(r[op.a]);
     switch (inputs.length) { ${CALLS_BY_ARITY.join(" ")} default: t = callWith(target, r, inputs); }
     if (op.to >= 0) r[op.to] = t; ${ONWARD}`,
  ],
  [OP.pause, `if (cpu.unwinding) { ${STOP} } ${ONWARD}`],
  [
    OP.charge,
    `t = op.block.loopHead;
     if ((cpu.fuel -= r[op.a] | 0) < 0 || (t !== undefined && (t.optimised !== undefined || program.heat > program.threshold))) { ${STOP} }
     ${ONWARD}`,
  ],
  [OP.goto, "block = op.targets[0]; break;"],
  [OP.switch, "block = op.targets[op.cases.get(r[op.a]) ?? op.targets.length - 1]; break;"],
  [OP.return, "return r[op.a];"],
]);

function caseOf(operation: Operation): string {
  const { failsIf, failure, value, effect, test, usesCpu } = operation;
  if (test) return `block = op.targets[${test(...INPUTS)} ? 0 : 1]; break;`;
  const fail = `if (op.targets.length > 0) { block = op.targets[0]; break; } activation.op = op; ${failure?.(...INPUTS)};`;
  const noteWide = (register: string) =>
    SIGNS_OF_WIDE_LONGS.has(operation) && `if (typeof r[op.${register}] === "bigint") program.hasWideLongs = true;`;
  return [
    noteWide("a"),
    usesCpu && "activation.op = op;",
    failsIf && `if (${failsIf(...INPUTS)}) { ${fail} }`,
    value && `r[op.to] = ${value(...INPUTS)};`,
    noteWide("to"),
    effect && `${effect(...INPUTS)};`,
    ONWARD,
  ]
    .filter(Boolean)
    .join(" ");
}

const SOURCE = `"use strict"; return function execute(activation) {
  const { program, registers: r } = activation;
  for (let { op } = activation, block, t; ; ) {
    switch (op.id) {
      ${OPERATIONS.map((operation) => `case ${operation.id}: { ${SPECIAL.get(operation) ?? caseOf(operation)} }`).join("\n")}
    }
    block.runs++;
    program.heat += block.ops.length;
    op = block.ops[0];
  }
};`;

let loop: ((activation: Activation) => Value) | undefined;

/** Runs an activation to its result, or until it is `STOPPED`. */
export function execute(activation: Activation): Value {
  // Not made as the module loads: the page reads JARs with this code, and its policy allows none to be generated.
  loop ??= generate(SOURCE, { ...SUPPORT, STOPPED, callWith }) as typeof execute;
  return loop(activation);
}
