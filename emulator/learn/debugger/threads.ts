import { Activation } from "../../jvm/interpreter/Activation.ts";
import { interpreted } from "../../jvm/lang/places.ts";
import { JavaTask } from "../../jvm/runtime/JavaTask.ts";
import type { Call } from "../../jvm/runtime/lineWatcher.ts";
import { MethodFrame } from "../../jvm/runtime/SuiteMethod.ts";
import { Callback } from "../../kernel/Callback.ts";
import type { Kernel } from "../../kernel/Kernel.ts";
import type { KernelThread } from "../../kernel/KernelThread.ts";

/** A thread's calls of Java methods, from the innermost. */
export function callsOf(kernel: Kernel, thread: KernelThread): Call[] {
  const calls: Call[] = [];
  for (let call = thread === kernel.runningThread ? interpreted.top : undefined; call; call = call.below) {
    if (call instanceof Activation) calls.push({ method: call.method, pc: call.pc ?? 0, locals: call.registers });
  }
  for (const activity of thread.stack.toReversed()) {
    const task = activity instanceof Callback && activity.task;
    if (task instanceof JavaTask) calls.push(...task.frames.filter((frame) => frame instanceof MethodFrame).reverse());
  }
  return calls;
}
