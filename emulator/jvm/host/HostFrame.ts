import type { Failure } from "../../kernel/Activity.ts";
import { blameSteps, journal, Suspension, Thrown } from "../../kernel/journal.ts";
import type { Value } from "../declarations/Declaration.ts";
import { cpu, type Frame } from "../runtime/cpu.ts";
import { JavaTask } from "../runtime/JavaTask.ts";
import { enterMonitor, exitMonitor } from "../runtime/monitors.ts";

export interface Rerunnable {
  readonly isSynchronized: boolean;
  rerun(isDynamic: boolean, args: readonly Value[]): Value;
}

/** Whether a `synchronized` method of the platform's has to wait. If not, it is over before any other thread runs. */
export const isHeldUp = (self: Value): boolean => cpu.contended.includes(self) && !cpu.locks.includes(self);

/** A method of the platform's that is waiting, as a frame among Java's. If it is synchronized, it holds the monitor. */
export class HostFrame implements Frame {
  private steps: unknown[] = [];

  constructor(
    private readonly method: Rerunnable,
    private readonly isDynamic: boolean,
    private readonly args: readonly Value[],
  ) {}

  awaitMonitor(): void {
    enterMonitor(this.args[0]);
    cpu.unwound.push(this);
  }

  /** For what came out of the method's first run, whose steps begin at `start` of the journal. */
  suspend(error: unknown, start: number): void {
    this.unwind(error, start);
    if (this.method.isSynchronized) cpu.locks.push(this.args[0]);
  }

  resume(result: Value, thrown: Failure | undefined): Value {
    const start = journal.reopen(this.steps, thrown ? new Thrown(thrown.error) : result);
    try {
      if (thrown && this.steps.length === 0) throw thrown.error;
      return this.method.rerun(this.isDynamic, this.args);
    } catch (error) {
      this.unwind(error, start);
    } finally {
      journal.close(start);
      if (this.method.isSynchronized && !cpu.unwinding) exitMonitor(this.args[0]);
    }
  }

  private unwind(error: unknown, start: number): void {
    if (!(error instanceof Suspension)) throw blameSteps(this, error);
    this.steps = journal.since(start);
    if (error.call instanceof JavaTask) for (const frame of error.call.frames.toReversed()) cpu.unwound.push(frame);
    cpu.unwound.push(this);
    cpu.suspend(error.wait);
  }
}
