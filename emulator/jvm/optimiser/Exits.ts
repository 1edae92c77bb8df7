import type { Executable, Value } from "../declarations/Declaration.ts";
import { OP } from "../form/operations.ts";
import type { Op, Program, Register } from "../form/Program.ts";
import { Activation } from "../interpreter/Activation.ts";
import { cpu } from "../runtime/cpu.ts";
import type { Exit, Flaw, Graph, Scope, Variable } from "./graph.ts";
import { liveLocalsAt } from "./liveness.ts";

/** One call's part in an exit. */
interface Layer {
  readonly program: Program;
  readonly op: Op;
  readonly registers: readonly Register[];
}

/** The places at which one piece of optimised code hands over to the interpreter, and what it hands over. */
export class Exits {
  /** The layers of each go from the innermost call out. */
  private readonly known: (Pick<Exit, "isStopped" | "flaw"> & { layers: Layer[]; holdsFuel: boolean })[] = [];
  /** The most values that any hands over. */
  width = 0;

  constructor(private readonly graph: Graph) {}

  get count(): number {
    return this.known.length;
  }

  /** Gives the arguments for the `taker`. */
  add(exit: Exit, holdsFuel: boolean): { index: number; variables: Variable[] } {
    const layers: Layer[] = [];
    const variables: Variable[] = [];
    const { scope: innermost, isStopped, flaw } = exit;
    let { op } = exit;
    for (let scope: Scope | undefined = innermost; scope; scope = scope.caller?.scope) {
      const { program } = scope;
      const needed = registersAt(program, scope === innermost ? op : (op.next as Op));
      const registers = [...new Set(needed)].filter((register) => !program.constants.has(register));
      layers.push({ program, op, registers });
      for (const register of registers) variables.push(this.graph.variableOf(scope, register));
      op = scope.caller?.call ?? op;
    }
    this.width = Math.max(this.width, variables.length);
    return { index: this.known.push({ isStopped, flaw, layers, holdsFuel }) - 1, variables };
  }

  /** Makes the function that the code calls. It holds nothing of the graph, which can then be collected. */
  taker(onFlaw: (flaw: Flaw) => void, goOn: (activation: Activation) => Value): Executable {
    const { known } = this;
    return (index, fuel, ...values) => {
      const { isStopped, flaw, layers, holdsFuel } = known[index];
      if (holdsFuel) cpu.fuel = fuel;
      let callee: Activation | undefined;
      let next = 0;
      for (const { program, op, registers } of layers) {
        const activation = new Activation(program);
        for (const register of registers) activation.registers[register] = values[next++];
        activation.op = op;
        activation.callee = callee;
        if (!callee && isStopped) activation.isStopped = true;
        else if (!callee) activation.enter(op.block, op.block.ops.indexOf(op));
        callee = activation;
      }
      if (flaw) onFlaw(flaw);
      return goOn(callee as Activation);
    };
  }
}

/** What is in use at a stop, a call of a suite's method, or the start of a block. */
export function registersAt(program: Program, op: Op): Register[] {
  const { operation, block, inputs } = op;
  const atStart = op === block.ops[0] ? program.stackRegisters.slice(0, block.stack?.length ?? 0) : [];
  const { stop } = operation === OP.call ? (op.next ?? op) : op;
  const taken = operation === OP.call ? inputs : [];
  return [...liveLocalsAt(program, op), ...atStart, ...(stop?.stack ?? []), ...taken];
}
