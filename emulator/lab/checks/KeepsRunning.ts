import type { TimedInput } from "../../handset/session/Input.ts";
import type { Bench, Check } from "../Bench.ts";
import type { Run } from "../Run.ts";
import { CallStudy } from "./calls/CallStudy.ts";

/** Too little can happen in a shorter call to tell. */
const SHORTEST_CALL_MS = 300;
const MAX_CALLS = 8;

const MESSAGES = {
  error: "The game played on during a call.",
  warning: "Part of the game stood still during a call, and part moved on. That is harmless if it is only decoration.",
};

/** Finds a game that plays on behind a call. */
export class KeepsRunning implements Check {
  private nextInput = 0;
  private call: TimedInput | undefined;
  private callsJudged = 0;
  private readonly guilty = new Set<Run>();

  constructor(private readonly bench: Bench) {}

  review(isFinal: boolean): void {
    const { inputs, time } = this.bench;
    for (; this.nextInput < inputs.length; this.nextInput++) {
      const timed = inputs[this.nextInput];
      if (timed.input.type === "call") this.call ??= timed;
      else if (timed.input.type === "hangup") this.judge(timed.time);
    }
    if (isFinal) this.judge(time);
  }

  private judge(endTime: number): void {
    const { bench, call } = this;
    this.call = undefined;
    if (!call || endTime - call.time < SHORTEST_CALL_MS || this.callsJudged++ >= MAX_CALLS) return;
    for (const run of bench.runs) {
      if (this.guilty.has(run) || bench.hadEnded(run, call.time)) continue;
      const fault = new CallStudy(bench, run.profile, call, endTime).fault();
      if (!fault) continue;
      const { severity, time, picture } = fault;
      if (severity === "error") {
        this.guilty.add(run);
        bench.withdraw(run, "keeps-running");
      }
      const told =
        run.handset.phone.device.call === "pause" ? "hideNotify and pauseApp" : "hideNotify, but never pauseApp";
      const message = `${MESSAGES[severity]} This phone announces one with ${told}.`;
      const source = run.sourceOfScreen("hideNotify()V", "run()V");
      bench.report(run, { code: "keeps-running", severity, message, time, source, picture: () => picture });
    }
  }
}
