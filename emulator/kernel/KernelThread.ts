import { type Activity, Wait } from "./Activity.ts";
import type { Kernel } from "./Kernel.ts";
import { forgottenYield } from "./MidletMistake.ts";

/** Whose thread it is: the phone's, for lifecycle calls; the one that delivers events; or one the MIDlet started. */
export type Lane = "system" | "events" | "midlet";

export class KernelThread {
  readonly stack: Activity[];
  /** The blocking call that was just made and has not reached `yield*` yet. */
  unyieldedCall: string | undefined;
  interrupted = false;
  /** The `Thread` object that stands for this thread. */
  owner: object | undefined;

  constructor(
    readonly id: number,
    readonly name: string,
    readonly lane: Lane,
    activity: Activity,
  ) {
    this.stack = [activity];
  }

  get isAlive(): boolean {
    return this.stack.length > 0;
  }

  readyAt(kernel: Kernel): number {
    const top = this.stack[this.stack.length - 1];
    return top instanceof Wait ? top.readyAt(kernel) : 0;
  }

  rejectUnyieldedCall(): void {
    const call = this.unyieldedCall;
    if (call === undefined) return;
    this.unyieldedCall = undefined;
    throw forgottenYield(call);
  }
}
