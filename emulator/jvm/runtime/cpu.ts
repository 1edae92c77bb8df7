import type { Wait } from "../../kernel/Activity.ts";
import type { Clock } from "../../kernel/Clock.ts";
import type { Source } from "../../kernel/Source.ts";
import { onWork } from "../../kernel/work.ts";
import type { Value } from "../declarations/Declaration.ts";
import type { Throwable } from "../lang/Throwable.ts";
import { Yield } from "../lang/waits.ts";
import type { Allocator, Machine } from "../Machine.ts";

/** One suspended step of a Java thread, as plain data. */
export interface Frame {
  /** Where it is in the Java code, if it is a method. */
  readonly place?: string;
  readonly source?: Source;
  /** Carries on with what the frame above it returned, or else with what it threw. */
  resume(result: Value, thrown: { error: unknown } | undefined): Value;
}

/** The wait of a thread whose turn is up. */
export class Preempted extends Yield {}

const UNCOUNTED: Allocator = { take() {}, room: 0, runShort() {} };

/** `cpu.memory.take` written out, since an engine puts only so many calls in line. */
export const taking = (bytes: string | number): string => `(cpu.memory.room -= ${bytes}) < 0 && cpu.memory.runShort()`;

/**
 * What compiled code shares while it runs. None of it outlives a slice, so one serves every phone.
 *
 * To suspend, code sets `unwinding`. Each Java method that then gets control back saves itself as a frame and returns.
 * An `athrow` unwinds in the same way, as far as its handler, since JavaScript's `throw` takes many times as long.
 */
class Cpu {
  /**
   * Counts down as bytecode runs. Below zero, the thread's turn is over. Whatever goes into it has been through a bitwise
   * operator, since one whole number in a double's form makes V8 keep it as a double for good.
   */
  fuel = 0;
  unwinding = false;
  /** What the code is unwinding for, unless that is to suspend. */
  thrown: Throwable | undefined;
  /** The monitors that the running thread holds, once for each entry. */
  locks: Value[] = [];
  /** The monitors that other threads hold or are waiting to enter. It cannot change while this one runs. */
  contended: readonly Value[] = [];
  /** The frames saved so far, innermost first. */
  unwound: Frame[] = [];
  wait: Wait | undefined;
  /** Set while Java code is on the JavaScript stack. */
  machine: Machine | undefined;
  memory = UNCOUNTED;
  private clock: Clock | undefined;
  private paidUpTo = 0;

  suspend(wait: Wait): void {
    this.unwinding = true;
    this.wait = wait;
  }

  stopUnwinding(): void {
    this.unwinding = false;
    this.thrown = undefined;
    if (this.unwound.length > 0) this.unwound.length = 0;
  }

  preempt(): void {
    this.suspend(new Preempted());
  }

  /** Gives the thread this much virtual time to run. */
  refuel(clock: Clock, machine: Machine, ms: number): void {
    this.clock = clock;
    this.machine = machine;
    this.memory = machine.memory();
    this.fuel = this.paidUpTo = (ms * machine.bytecodesPerMs) | 0;
  }

  /** Java code leaves the JavaScript stack, or for a while stops running. */
  release(): void {
    this.settle();
    this.clock = this.machine = undefined;
    this.memory = UNCOUNTED;
  }

  /** For time that the caller puts on the clock. False if no bytecode is running. */
  shortenTurn(micros: number): boolean {
    if (!this.machine) return false;
    const bytecodes = Math.floor((micros * this.machine.bytecodesPerMs) / 1000);
    const used = Math.max(0, Math.min(bytecodes, this.fuel + 1)) | 0;
    this.fuel -= used;
    this.paidUpTo -= used;
    return true;
  }

  /** Moves the clock on by the fuel that has been used. Whatever reads the clock calls this first. */
  settle(): void {
    if (this.machine) this.clock?.spend((1000 * (this.paidUpTo - this.fuel)) / this.machine.bytecodesPerMs);
    this.paidUpTo = this.fuel;
  }
}

export const cpu = new Cpu();

onWork((micros) => cpu.shortenTurn(micros));
