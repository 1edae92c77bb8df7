import type { Executable, Value } from "../declarations/Declaration.ts";
import type { Block, Program } from "../form/Program.ts";
import { Activation } from "../interpreter/Activation.ts";
import { interpret } from "../interpreter/interpret.ts";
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

function optimiseLoop(program: Program, head: Block): Executable | undefined {
  if (!isDue(program)) return undefined;
  const discard = () => {
    head.optimised = undefined;
  };
  head.optimised = optimise({ program, head, interpret: run, onCold: coldCounter(program, discard) });
  return head.optimised;
}

/** Once the parts that some code lacks have cost as much as making it again would, it is dropped. */
function coldCounter(program: Program, discard: () => void): () => void {
  return () => {
    program.heat += COLD_EXIT_HEAT;
    if (program.heat > program.threshold) discard();
  };
}

/** The method as a function. It calls `replace` when there is a better one. */
export function entryOf(program: Program, replace: (code: Executable) => void): Executable {
  const { parameters, entry } = program;
  return function interpreted(...args) {
    if (isDue(program, 2)) {
      const code = optimise({ program, interpret: run, onCold: coldCounter(program, () => replace(interpreted)) });
      replace(code);
      return code(...args);
    }
    const activation = new Activation(program).enter(entry);
    for (let index = 0; index < parameters.length; index++) activation.registers[parameters[index]] = args[index];
    return interpret(activation, optimiseLoop);
  };
}
