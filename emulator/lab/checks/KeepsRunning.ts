import type { Key } from "../../api/midp/device/keys.ts";
import type { TimedInput } from "../../handset/session/Input.ts";
import type { Bench, Check } from "../Bench.ts";
import { type Run, SAMPLE_MS } from "../Run.ts";
import { CallStudy } from "./calls/CallStudy.ts";
import { Calls } from "./calls/Calls.ts";
import { replacePress } from "./keys/Presses.ts";

/** Too little can happen in a shorter call to tell. */
const SHORTEST_CALL_MS = 300;
const MAX_CALLS = 8;
/** A game is playing by itself if so many keys, in this time before a call, changed nothing. */
const UNHEEDED = { keys: 4, ms: 2000 };
/** A game that misses this phone's arrows may still be played with these. */
const STEERING_DIGITS: readonly Key[] = ["4", "6", "2", "8", "5"];

const MESSAGES = {
  all: "The game played on during a call.",
  part: "Part of the game stood still during a call, and part moved on. That is harmless if it is only decoration.",
  demo: "The game moved on during a call, but it was heeding no key. That is harmless if it was playing by itself.",
  answer: "The game answered the last key during a call, and then waited. That is harmless if it is played in turns.",
};

/** Finds a game that plays on behind a call. */
export class KeepsRunning implements Check {
  private readonly calls: Calls;
  private callsJudged = 0;
  private readonly guilty = new Set<Run>();

  constructor(private readonly bench: Bench) {
    this.calls = new Calls(bench);
  }

  review(isFinal: boolean): void {
    const { calls, bench } = this;
    for (const { call, hangUp } of calls.ended()) this.judge(call, hangUp.time);
    if (!isFinal || !calls.ringing) return;
    this.judge(calls.ringing, bench.time);
    calls.ringing = undefined;
  }

  private judge(call: TimedInput, endTime: number): void {
    const { bench } = this;
    if (endTime - call.time < SHORTEST_CALL_MS || this.callsJudged++ >= MAX_CALLS) return;
    for (const run of bench.runs) {
      if (this.guilty.has(run) || bench.hadEnded(run, call.time)) continue;
      const fault = new CallStudy(bench, run.profile, call, endTime).fault();
      if (!fault) continue;
      const { time, picture } = fault;
      const moved = fault.moved === "all" && this.heedsNoKey(run, call) ? "demo" : fault.moved;
      const severity = moved === "all" ? "error" : "warning";
      if (severity === "error") {
        this.guilty.add(run);
        bench.withdraw(run, "keeps-running");
      }
      const told =
        run.handset.phone.device.call === "pause" ? "hideNotify and pauseApp" : "hideNotify, but never pauseApp";
      const message = `${MESSAGES[moved]} This phone announces one with ${told}.`;
      const source = run.sourceOfScreen("hideNotify()V", "run()V");
      bench.report(run, { code: "keeps-running", severity, message, time, source, picture: () => picture });
    }
  }

  private heedsNoKey(run: Run, call: TimedInput): boolean {
    const { bench } = this;
    const from = Math.max(0, Math.floor((call.time - UNHEEDED.ms) / SAMPLE_MS) * SAMPLE_MS);
    const presses = bench.inputs.filter(
      ({ time, input }) => time >= from && time < call.time && input.type === "keyDown",
    );
    if (new Set(presses.map(({ input }) => "key" in input && input.key)).size < UNHEEDED.keys) return false;
    const isSameWith = (keys: readonly Key[]) => {
      const inputs = presses.reduce<readonly TimedInput[]>(
        (changed, press, index) => replacePress(changed, press, keys.at(index)),
        bench.inputs,
      );
      return bench.replay(run.profile, inputs, (again) => {
        for (let time = from; time <= call.time; time += SAMPLE_MS) {
          if (again.advanceTo(time).view !== bench.viewAt(run, time)) return false;
        }
        return true;
      });
    };
    return isSameWith([]) && isSameWith(STEERING_DIGITS);
  }
}
