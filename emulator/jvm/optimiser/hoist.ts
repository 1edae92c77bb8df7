import { OP } from "../form/operations.ts";
import type { Field } from "../runtime/JavaClass.ts";
import type { Graph, Step, Variable } from "./graph.ts";
import { type Item, isLoop, isQuiet, type Loop } from "./loops.ts";
import { EARLY_FIELD } from "./ownOperations.ts";

/** Reads ahead of each quiet loop the fields that it does not change. */
export function hoistFields(graph: Graph, items: readonly Item[]): void {
  for (const loop of items.filter(isLoop)) {
    if (isQuiet(loop)) hoistFrom(graph, loop);
    hoistFields(graph, loop.items);
  }
}

function hoistFrom(graph: Graph, loop: Loop): void {
  const { method, assigned } = graph.root.program;
  const steps = [...loop.members].flatMap((node) => node.steps);
  const changed = new Set<Variable | Field | undefined>(
    steps.map(({ operation, output, op }) => (operation === OP.putField ? op.field : output)),
  );
  const isSameRead = (a: Step, b: Step) => a.inputs[0] === b.inputs[0] && a.op.field === b.op.field;
  for (const step of steps) {
    const [holder] = step.inputs;
    if (step.operation !== OP.getField || changed.has(holder) || changed.has(step.op.field)) continue;
    let early = loop.hoisted.find((other) => isSameRead(other, step));
    if (!early) {
      const isThis = holder === graph.root.variables.get(0) && !method.isStatic && !assigned.has(0);
      early = {
        ...step,
        output: graph.newVariable(),
        operation: holder.constant?.value || isThis ? OP.getField : EARLY_FIELD,
      };
      loop.hoisted.push(early);
    }
    step.operation = OP.move;
    step.inputs = [early.output as Variable];
  }
}
