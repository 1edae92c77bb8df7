import type { Wait } from "../../kernel/Activity.ts";
import { journal, once, Suspension } from "../../kernel/journal.ts";
import { Kernel } from "../../kernel/Kernel.ts";
import type { Value } from "../declarations/Declaration.ts";
import { JavaError } from "../lang/exceptions.ts";
import { cpu, type Frame, Preempted } from "./cpu.ts";
import { JavaTask, takeCpu } from "./JavaTask.ts";

/** How many turns a call from the API into Java keeps to itself, so that the API's methods are as good as atomic. */
const ATOMIC_TURNS = 10;
/** Where the caller cannot wait, the call keeps the processor for this many. */
const MOST_TURNS = 3000;

/** Calls Java from TypeScript that needs the answer, as `Hashtable` does `hashCode`. It is one step of the journal. */
export function callJava(call: Frame): Value {
  return once(() => {
    const mayWait = journal.isOpen;
    journal.isOpen = false;
    try {
      return cpu.machine ? callWithinJava(call, mayWait) : finish(new JavaTask([call]), undefined, mayWait);
    } finally {
      journal.isOpen = mayWait;
    }
  });
}

function callWithinJava(call: Frame, mayWait: boolean): Value {
  const result = call.resume(undefined, undefined);
  if (!cpu.unwinding) return result;
  const task = new JavaTask([]);
  cpu.release();
  try {
    return finish(task, task.adoptUnwound(), mayWait);
  } finally {
    takeCpu(Kernel.current(), 0);
  }
}

function finish(task: JavaTask, firstWait: Wait | undefined, mayWait: boolean): Value {
  let wait = firstWait ?? task.run(undefined);
  for (let turn = 0; wait instanceof Preempted && turn < (mayWait ? ATOMIC_TURNS : MOST_TURNS); turn++) {
    wait = task.run(undefined);
  }
  if (!wait) return task.result;
  if (mayWait) throw new Suspension(wait, task);
  const error = new JavaError(`the phone needs this method's answer at once, and cannot wait (${wait.reason})`);
  // Through the method's own handlers, which leave its monitors.
  if (task.run({ error })) throw error;
  return task.result;
}
