import { OP } from "../form/operations.ts";
import type { Graph, Step, Variable } from "./graph.ts";
import { guessArrays } from "./guesses.ts";
import { type Item, isLoop, isQuiet, type Loop } from "./loops.ts";
import { EARLY_FIELD } from "./ownOperations.ts";

/** Has each quiet loop keep in variables the fields that it reads. What it writes still goes to the object as well. */
export function hoistFields(graph: Graph, items: readonly Item[]): void {
  for (const loop of items.filter(isLoop)) {
    if (isQuiet(loop)) {
      hoistFrom(graph, loop);
      guessArrays(graph, loop);
    }
    hoistFields(graph, loop.items);
  }
}

const isSameField = (a: Step, b: Step) => a.inputs[0] === b.inputs[0] && a.op.field === b.op.field;

function hoistFrom(graph: Graph, loop: Loop): void {
  const { method, assigned } = graph.root.program;
  const steps = [...loop.members].flatMap((node) => node.steps);
  const changed = new Set(steps.map(({ output }) => output));
  const writes = steps.filter(({ operation }) => operation === OP.putField);
  for (const step of steps) {
    const [holder] = step.inputs;
    if (step.operation !== OP.getField || changed.has(holder)) continue;
    // Another variable might hold the same object.
    if (writes.some((write) => write.op.field === step.op.field && write.inputs[0] !== holder)) continue;
    let early = loop.hoisted.find((other) => isSameField(other, step));
    if (!early) {
      const isThis = holder === graph.root.variables.get(0) && !method.isStatic && !assigned.has(0);
      early = {
        ...step,
        output: graph.newVariable(),
        operation: holder.constant?.value || isThis ? OP.getField : EARLY_FIELD,
      };
      loop.hoisted.push(early);
      graph.samples.set(early.output as Variable, step.sample);
    }
    step.operation = OP.move;
    step.inputs = [early.output as Variable];
  }
  if (writes.length === 0) return;
  for (const node of loop.members) {
    node.steps = node.steps.flatMap((step) => {
      const kept = step.operation === OP.putField && loop.hoisted.find((early) => isSameField(early, step));
      return kept ? [step, { ...step, operation: OP.move, inputs: [step.inputs[1]], output: kept.output }] : step;
    });
  }
}
