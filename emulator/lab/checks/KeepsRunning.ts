import type { TimedInput } from "../../handset/Input.ts";
import type { Bench, Check } from "../Bench.ts";
import type { Run } from "../Run.ts";

/** Too little can happen in a shorter call to tell. */
const SHORTEST_CALL_MS = 300;
/** The other run's call lasts this long. */
const BRIEF_CALL_MS = 50;
/** How long to watch after a call, enough for a blinking "Paused" to come round. */
const WATCH_MS = 2500;
const MAX_BLINK_PICTURES = 8;
const STEP_MS = 10;
const MAX_CALLS = 8;

/**
 * Finds a game that plays on behind a call. A game that stands still comes back from a long call as it does from a
 * brief one, so the run is played again with the call cut short and the pictures are compared.
 */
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
    const upToCall = bench.inputs.slice(0, bench.inputs.indexOf(call) + 1);
    const afterCallUntil = <Result>(hangUp: number, run: Run, study: (frames: Generator<string>) => Result) =>
      bench.replay(run.profile, [...upToCall, { time: hangUp, input: { type: "hangup" } }], (again) =>
        study(framesAfter(again, hangUp)),
      );

    for (const run of bench.runs) {
      if (this.guilty.has(run)) continue;
      const picture = afterCallUntil(endTime, run, ([first]) => first);
      if (!picture || afterCallUntil(call.time + BRIEF_CALL_MS, run, (frames) => restsOn(picture, frames)) !== false)
        continue;
      this.guilty.add(run);
      const told =
        run.handset.phone.device.call === "pause" ? "hideNotify and pauseApp" : "hideNotify, but never pauseApp";
      const message = `The game played on during a call. This phone announces one with ${told}.`;
      bench.report(run, { code: "keeps-running", message, time: endTime + BRIEF_CALL_MS });
    }
  }
}

function* framesAfter(run: Run, hangUp: number): Generator<string> {
  let { frames } = run.advanceTo(hangUp).handset;
  for (let time = hangUp + 1; time <= hangUp + WATCH_MS; time += STEP_MS) {
    if (run.advanceTo(time).handset.frames === frames) continue;
    frames = run.handset.frames;
    yield run.frameHash;
  }
}

/** Whether the frames begin with `picture`, or only blink: a few pictures that pass through it and come round again. */
function restsOn(picture: string, frames: Iterable<string>): boolean {
  const seen = new Set<string>();
  let first: string | undefined;
  for (const frame of frames) {
    first ??= frame;
    seen.add(frame);
    if (seen.size > MAX_BLINK_PICTURES) return false;
    if (frame === first && seen.has(picture)) return true;
  }
  return first === undefined;
}
