import type { Executable, Value } from "../declarations/Declaration.ts";
import type { Block, Program } from "../form/Program.ts";
import { Activation } from "../interpreter/Activation.ts";
import { interpret } from "../interpreter/interpret.ts";
import type { Flaw } from "../optimiser/graph.ts";
import { sizeOf } from "../optimiser/inlining.ts";
import { optimise } from "../optimiser/optimise.ts";
import { hasStackRoom } from "./exceptions.ts";

// When a method is interpreted, and when it is optimised. No run can tell, except by how long it takes the host.

/** What optimising costs, counted in operations that the interpreter could run meanwhile. */
export const PRICE = { fixed: 3000, perOperation: 150 };
/** And what it costs to leave optimised code for a part that it lacks. */
const COLD_EXIT_HEAT = 100;

/** It rises, so that no method can have itself optimised over and over. */
const priceOf = (program: Program) =>
  (PRICE.fixed + PRICE.perOperation * sizeOf(program)) * Math.max(1, program.timesOptimised / 2);

/** Interpreting has cost as much as optimising would. A loop waits longer, since a method that is called again is better. */
function isDue(program: Program, factor = 1): boolean {
  if (program.heat * factor <= program.threshold) return false;
  program.threshold = 2 * priceOf(program);
  if (program.heat * factor <= program.threshold || !hasStackRoom()) return false;
  program.heat = 0;
  program.timesOptimised++;
  return true;
}

export const run = (activation: Activation): Value => interpret(activation, optimiseLoop);

function optimiseLoop({ program, registers }: Activation, head: Block): Executable | undefined {
  if (!isDue(program)) return undefined;
  const discard = () => {
    head.optimised = undefined;
  };
  head.optimised = optimise({ program, head, registers, interpret: run, onFlaw: flawCounter(program, discard) });
  return head.optimised;
}

/** Once the parts that some code lacks have cost as much as making it again would, or its guess is wrong, it is dropped. */
function flawCounter(program: Program, discard: () => void): (flaw: Flaw) => void {
  return (flaw) => {
    program.heat += COLD_EXIT_HEAT;
    if (flaw === "guess") program.wrongGuesses++;
    if (flaw === "guess" || program.heat > program.threshold) discard();
  };
}

/** The method as a function. It calls `replace` when there is a better one. */
export function entryOf(program: Program, replace: (code: Executable) => void): Executable {
  const { parameters, entry } = program;
  return function interpreted(...args) {
    const activation = new Activation(program);
    const { registers } = activation;
    for (let index = 0; index < parameters.length; index++) registers[parameters[index]] = args[index];
    if (!isDue(program, 2)) return interpret(activation.enter(entry), optimiseLoop);
    const onFlaw = flawCounter(program, () => replace(interpreted));
    const code = optimise({ program, registers, interpret: run, onFlaw });
    replace(code);
    return code(...args);
  };
}
