import type { Value } from "../declarations/Declaration.ts";
import { ELEMENTS, OP, type Operation } from "../form/operations.ts";
import type { Op } from "../form/Program.ts";
import type { Loader } from "../runtime/loaded.ts";
import type { Graph, Variable } from "./graph.ts";
import type { Loop } from "./loops.ts";
import { CHECK_GUESS } from "./ownOperations.ts";

// Most of a game's arrays are made once, and kept in a field. An engine indexes an array that the code names with no look
// at its type, length or address. So a loop guesses that the fields hold what they do now, and tests that as it begins.

/** After this many, a method's arrays are taken to be changeable. */
const MOST_WRONG_GUESSES = 2;
/** Code keeps alive the arrays that it names, unseen by the count of the heap. So a phone's code may name only this much. */
const MOST_NAMED_BYTES = 2 ** 23;

const ON_ARRAYS = new Set([OP.arrayLength, ...Object.values(ELEMENTS).flatMap(({ load, store }) => [load, store])]);

const namedByVm = new WeakMap<Loader, { arrays: WeakSet<object>; bytes: number }>();

export function sampleLocals(graph: Graph, registers: readonly Value[]): void {
  const { root, samples } = graph;
  root.program.localKinds.forEach((kinds, slot) => {
    // An array that is in no field seldom lasts.
    if (kinds.has("A") && !ArrayBuffer.isView(registers[slot]))
      samples.set(graph.variableOf(root, slot), registers[slot]);
  });
}

export function sampleOf({ samples }: Graph, operation: Operation, [input]: readonly Variable[], { field }: Op): Value {
  if (operation !== OP.move && operation !== OP.getField) return undefined;
  const value = input.constant ? input.constant.value : samples.get(input);
  return operation === OP.move ? value : value?.[field?.property as string];
}

/** Puts its likely array in the place of each array variable that the loop does not change. */
export function guessArrays(graph: Graph, loop: Loop): void {
  const { wrongGuesses, method } = graph.root.program;
  if (wrongGuesses >= MOST_WRONG_GUESSES) return;
  const steps = [...loop.members].flatMap((node) => node.steps);
  const changed = new Set(steps.map(({ output }) => output));
  // A sample may be from elsewhere in the method, where the same slot holds a value of another kind.
  const arrays = new Set([
    ...steps.flatMap(({ operation, inputs }) => (ON_ARRAYS.has(operation) ? inputs[0] : [])),
    ...loop.hoisted.flatMap(({ op, output }) => (op.field?.descriptor.startsWith("[") ? output : [])),
  ]);
  const guessed = new Set<Variable>();
  const { scope, op } = loop.head.exit;
  const guess = (variable: Variable): Variable => {
    const array = graph.samples.get(variable);
    if (!arrays.has(variable) || changed.has(variable)) return variable;
    if (!ArrayBuffer.isView(array) || !mayName(method.owner.vm, array)) return variable;
    const named = graph.constant(array);
    if (guessed.size < guessed.add(variable).size) {
      const targets = [{ scope, op, flaw: "guess" as const }];
      loop.hoisted.push({ operation: CHECK_GUESS, inputs: [variable, named], targets, op, scope });
    }
    return named;
  };
  for (const step of steps) step.inputs = step.inputs.map(guess);
}

function mayName(vm: Loader, array: ArrayBufferView): boolean {
  const named = namedByVm.get(vm) ?? { arrays: new WeakSet(), bytes: 0 };
  namedByVm.set(vm, named);
  if (named.arrays.has(array)) return true;
  if (named.bytes + array.byteLength > MOST_NAMED_BYTES) return false;
  named.arrays.add(array);
  named.bytes += array.byteLength;
  return true;
}
