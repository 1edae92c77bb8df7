import type { TimedInput } from "../../../handset/session/Input.ts";
import type { Bench } from "../../Bench.ts";

/** Pairs each call with its hang-up, as the inputs come. */
export class Calls {
  /** The call that has not ended. */
  ringing: TimedInput | undefined;
  private nextInput = 0;

  constructor(private readonly bench: Bench) {}

  /** Those that have ended since it was last asked. */
  *ended(): Generator<{ call: TimedInput; hangUp: TimedInput }> {
    const { inputs } = this.bench;
    while (this.nextInput < inputs.length) {
      const timed = inputs[this.nextInput++];
      if (timed.input.type === "call") this.ringing ??= timed;
      if (timed.input.type !== "hangup" || !this.ringing) continue;
      const call = this.ringing;
      this.ringing = undefined;
      yield { call, hangUp: timed };
    }
  }
}

export const isAboutCall = ({ input }: TimedInput) => input.type === "call" || input.type === "hangup";
