import type { Executable, Value } from "../declarations/Declaration.ts";
import { OP } from "../form/operations.ts";
import type { Block, Op } from "../form/Program.ts";
import { interpreted, notePlaces, placesWhenMade } from "../lang/places.ts";
import type { Throwable } from "../lang/Throwable.ts";
import { cpu } from "../runtime/cpu.ts";
import { caught } from "../runtime/exceptions.ts";
import { INTERPRETER, noteLeaving } from "../runtime/stackTrace.ts";
import { Activation } from "./Activation.ts";
import { execute, STOPPED } from "./execute.ts";

/** Makes the optimised code for a loop, if that is worth it yet. */
export type LoopOptimiser = (activation: Activation, head: Block) => Executable | undefined;

/** Calls `advance`. A stack trace finds one of these for each interpreted call, by its name. */
let marked: typeof advance | undefined;

/** Not strict code, in which JavaScriptCore would drop the frame for its tail call. */
const mark = (): typeof advance =>
  // biome-ignore lint/security/noGlobalEval: there is no other way to name a script
  globalThis.eval(`(advance) => function ${INTERPRETER}(a, b) { return advance(a, b); }\n//# sourceURL=${INTERPRETER}`)(
    advance,
  );

/** Runs a call to its end, or until it is suspended. A hot loop goes over to optimised code, which may hand it back. */
export function interpret(start: Activation, optimiseLoop: LoopOptimiser): Value {
  const below = interpreted.top;
  let activation = start;
  marked ??= mark();
  for (;;) {
    activation.below = below;
    interpreted.top = activation;
    let outcome: Value;
    try {
      outcome = marked(activation, optimiseLoop);
    } catch (error) {
      // An error of JavaScript's did not note where it was made, as one of Java's does.
      if (error instanceof TypeError && !placesWhenMade.has(error)) notePlaces(error);
      interpreted.top = below;
      const { pc, method } = activation;
      if (pc === undefined || method.bytecode.handlers.length === 0 || !activation.catch(pc, caught(error)))
        throw error;
      continue;
    }
    interpreted.top = below;
    if (!(outcome instanceof Activation)) return outcome;
    activation = outcome;
  }
}

/** Gives the call's result, or the activation to go on with. */
function advance(activation: Activation, optimiseLoop: LoopOptimiser): Value {
  const { callee, registers } = activation;
  if (callee) {
    const call = activation.op as Op;
    activation.callee = undefined;
    const result = interpret(callee, optimiseLoop);
    if (call.to >= 0) registers[call.to] = result;
    activation.op = call.next;
  }
  if (!activation.isStopped) {
    const result = execute(activation);
    if (result !== STOPPED) return result;
  }
  activation.isStopped = false;
  const op = activation.op as Op;
  if (cpu.thrown) return handle(activation, op, cpu.thrown);
  if (op.operation === OP.pause || cpu.fuel < 0) return suspend(activation, op);
  return enterLoop(activation, op.block.loopHead as Block, optimiseLoop);
}

/** Without a handler here, the call returns still unwinding. */
function handle(activation: Activation, { pc }: Op, thrown: Throwable): Activation | undefined {
  if (!activation.catch(pc, thrown)) {
    noteLeaving(thrown, activation.method, pc);
    return undefined;
  }
  cpu.stopUnwinding();
  return activation;
}

function enterLoop(activation: Activation, head: Block, optimiseLoop: LoopOptimiser): Value {
  const optimised = head.optimised ?? optimiseLoop(activation, head);
  if (!optimised) return activation.enter(head);
  activation.op = undefined;
  return optimised(activation.registers);
}

function suspend({ program, registers }: Activation, { pc, stop }: Op): void {
  if (!stop) return;
  if (!cpu.unwinding) cpu.preempt();
  const stack = stop.stack.map((register) => registers[register]);
  program.method.save(pc, stop.resumePc, stop.takesResult, registers.slice(0, program.localCount), stack);
}
