import type { Failure } from "../../kernel/Activity.ts";
import type { Executable, Value } from "../declarations/Declaration.ts";
import { cpu, type Frame } from "./cpu.ts";
import { unlessThrown } from "./exceptions.ts";
import { generate, parametersOf } from "./generate.ts";
import type { LoadedMethod } from "./loaded.ts";
import { enterMonitor, exitMonitor } from "./monitors.ts";

/** Statements that leave the monitors which they entered if they throw. That calls nothing, since the stack may be full. */
const leavingMonitors = (statements: string) => `const { locks } = cpu, held = locks.length;
  try { ${statements} } catch (error) { if (locks.length > held) locks.length = held; throw error; }`;

/** Wraps a body with `synchronized` blocks, whose own handlers cannot run once the stack is full. */
export function guardMonitors(method: LoadedMethod, body: Executable): Executable {
  const args = parametersOf(method);
  return generate(`return (${args}) => { ${leavingMonitors(`return body(${args});`)} };`, { cpu, body });
}

/** Wraps the body of a `synchronized` method. The wrapper is generated so that each has its own call to optimise. */
export function synchronize(method: LoadedMethod, isAtomic: boolean): Executable {
  const args = parametersOf(method);
  // Nothing could tell that an atomic method had held a monitor which no other thread wants.
  const shortcut = isAtomic ? `if (cpu.contended.length === 0) return method.body(${args});` : "";
  const call = `const lock = ${method.isStatic ? "mirror" : "a0"};
    enterMonitor(lock);
    if (cpu.unwinding) return save(lock, [${args}]);
    const result = method.body(${args});
    if (cpu.unwinding && !cpu.thrown) return save(lock);
    exitMonitor(lock);
    return result;`;
  const source = `return (${args}) => { ${shortcut} ${leavingMonitors(call)} };`;
  const save = (lock: Value, pending?: Value[]) => void cpu.unwound.push(new SynchronizedFrame(method, lock, pending));
  const mirror = method.isStatic ? method.owner.vm.mirrorOf(method.owner) : undefined;
  return generate(source, { cpu, enterMonitor, exitMonitor, method, save, mirror });
}

/** Leaves the monitor when the method is over. With `pendingArgs`, the method has yet to begin. */
export class SynchronizedFrame implements Frame {
  constructor(
    readonly method: LoadedMethod,
    readonly lock: Value,
    private pendingArgs: Value[] | undefined,
  ) {}

  resume(result: Value, thrown: Failure | undefined): Value {
    const args = this.pendingArgs;
    this.pendingArgs = undefined;
    try {
      if (thrown) throw thrown.error;
      return args ? unlessThrown(this.method.body(...args)) : result;
    } finally {
      if (cpu.unwinding) cpu.unwound.push(this);
      else exitMonitor(this.lock);
    }
  }
}
