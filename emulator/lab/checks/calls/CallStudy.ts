import type { Area } from "../../../api/midp/device/Device.ts";
import type { Profile } from "../../../handset/profile/Profile.ts";
import type { TimedInput } from "../../../handset/session/Input.ts";
import type { Surface } from "../../../raster/Surface.ts";
import type { Bench } from "../../Bench.ts";
import { frameOf, Picture } from "../../pictures.ts";
import type { Run } from "../../Run.ts";
import { replacePress } from "../keys/Presses.ts";
import { differsIn, type FreePlay, weighPlay } from "./weighPlay.ts";

const BRIEF_CALL_MS = 50;
/** How long to watch after a call, enough for a blinking "Paused" to come round. */
const WATCH_MS = 2500;
const MAX_BLINK_PICTURES = 8;
const STEP_MS = 10;
const SAMPLES = 12;
/** The date is put back this long before the hang-up, so that a clock which is drawn once a second has followed. */
const CLOCK_LEAD_MS = 1050;
/** A clock shows the same at two neighbours among these moments. Something that glides along by the time does not. */
const CLOCK_NUDGES_MS = [0, 150, 300];
/** A game of turns may take this long over its answer to a key. */
const ANSWER_MS = 3000;

/** The first frame after a call. */
interface Comeback {
  readonly time: number;
  readonly hash: string;
  readonly frame: Surface;
  readonly picture: Surface;
  /** Where it has text with digits. */
  readonly figures: readonly Area[];
}

/**
 * Replays one call on one phone in several ways. A game that stands still comes back from a long call as it does from a
 * brief one. Where it does not, the difference is play only if it is no clock, and also comes about with no call at all.
 */
export class CallStudy {
  private readonly briefEnd: number;

  constructor(
    private readonly bench: Bench,
    private readonly profile: Profile,
    private readonly call: TimedInput,
    private readonly end: number,
    private readonly before = bench.inputs.slice(0, bench.inputs.indexOf(call)),
  ) {
    this.briefEnd = call.time + BRIEF_CALL_MS;
  }

  fault(): { moved: "all" | "part" | "answer"; time: number; picture: Surface } | undefined {
    const long = this.comeback(this.end);
    if (!long || this.comesBackTo(long, this.briefEnd)) return undefined;

    const brief = this.comeback(this.briefEnd);
    const rewound = this.comeback(this.end, this.end - this.briefEnd);
    if (!brief || !rewound) return undefined;
    const play = this.bench.replay(this.profile, this.before, (run) => this.freePlay(run, brief.time + BRIEF_CALL_MS));
    const clocks = long.figures.filter((box) => differsIn(box, long.frame, rewound.frame));
    const after = rewound.hash !== long.hash && this.ticksLikeClock(rewound) ? rewound : long;
    const moved = weighPlay(play, brief.frame, after.frame, clocks);
    if (!moved) return undefined;
    return { moved: moved === "all" && this.onlyAnswers() ? "answer" : moved, time: long.time, picture: long.picture };
  }

  /** Whether the game would have stood still but for the last key, and comes to rest once it has answered that. */
  private onlyAnswers(): boolean {
    const { bench, profile, call, end, before } = this;
    const press = before.findLast(({ input }) => input.type === "keyDown");
    if (!press || press.time < call.time - ANSWER_MS) return false;
    const unasked = new CallStudy(bench, profile, call, end, replacePress(before, press));
    const answered = press.time + ANSWER_MS;
    return unasked.standsStill(this.briefEnd, end) && this.standsStill(answered, answered + ANSWER_MS);
  }

  private standsStill(from: number, to: number): boolean {
    const later = this.comeback(to);
    return !later || this.comesBackTo(later, from);
  }

  private comesBackTo({ hash }: Comeback, hangUp: number): boolean {
    return this.withCall(hangUp, (run) => restsOn(hash, framesAfter(run, hangUp)));
  }

  private ticksLikeClock(rewound: Comeback): boolean {
    const hashes = CLOCK_NUDGES_MS.map((nudge) =>
      nudge === 0 ? rewound.hash : this.comeback(this.end, this.end - this.briefEnd - nudge)?.hash,
    );
    return hashes.some((hash, index) => index > 0 && hash === hashes[index - 1]);
  }

  /** `setBackMs` puts the phone's date back towards the end of the call. Its threads go on as they would. */
  private comeback(hangUp: number, setBackMs = 0): Comeback | undefined {
    return this.withCall(hangUp, (run) => {
      const { handset } = run;
      const figures: Area[] = [];
      run.advanceTo(this.call.time);
      handset.trace.listen((event) => {
        const isRecent = event.time >= hangUp - CLOCK_LEAD_MS;
        if (isRecent && event.type === "draw" && event.kind === "text" && /\d/.test(event.name)) figures.push(event);
      }, "drawing");
      run.advanceTo(Math.max(hangUp - CLOCK_LEAD_MS, Math.floor((this.call.time + hangUp) / 2)));
      handset.phone.epoch -= setBackMs;
      const [hash] = framesAfter(run, hangUp);
      if (hash === undefined) return undefined;
      return { time: handset.time, hash, frame: frameOf(handset), picture: new Picture(handset).surface, figures };
    });
  }

  private freePlay(run: Run, earlyEnd: number): FreePlay {
    const { call, end } = this;
    const half = (call.time + end) / 2;
    const framesAt = (from: number, to: number) =>
      Array.from({ length: SAMPLES }, (_, index) =>
        frameOf(run.advanceTo(Math.round(from + ((to - from) * index) / (SAMPLES - 1))).handset),
      );
    return { early: framesAt(call.time, Math.min(earlyEnd, half)), late: framesAt(half, end) };
  }

  private withCall<Result>(hangUp: number, study: (run: Run) => Result): Result {
    const inputs = [...this.before, this.call, { time: hangUp, input: { type: "hangup" } } as const];
    return this.bench.replay(this.profile, inputs, study, "drawing");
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
