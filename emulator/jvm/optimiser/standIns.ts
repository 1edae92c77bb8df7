import { OP } from "../form/operations.ts";
import type { Node, Step } from "./graph.ts";
import { COUNT_OBJECT, HOST_CALL, HOST_NEW } from "./ownOperations.ts";

/** Has a constructor of the platform's make its object with no stand-in, where nothing could see one. */
export function dropStandIns({ steps }: Node): void {
  steps.forEach((step, at) => {
    const [object] = step.inputs;
    if (step.operation !== HOST_CALL || step.callee?.name !== "<init>") return;
    const couldSee = ({ inputs, output, targets }: Step) =>
      output === object || inputs.includes(object) || targets.length > 0;
    const madeAt = steps.findLastIndex((other, index) => index < at && couldSee(other));
    const made: Step | undefined = steps[madeAt];
    if (made?.operation !== OP.newObject || made.inputs[2].constant?.value !== step.callee.owner) return;
    steps[madeAt] = { ...made, operation: COUNT_OBJECT, output: undefined };
    steps[at] = { ...step, operation: HOST_NEW, output: object };
    const next = steps[at + 1];
    if (next?.operation === OP.born && next.output === object) next.operation = OP.move;
  });
}
