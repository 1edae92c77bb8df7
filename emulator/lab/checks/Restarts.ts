import { CanvasView } from "../../api/midp/lcdui/system/CanvasView.ts";
import { STAGE } from "../../api/midp/lcdui/system/Stage.ts";
import { LIFECYCLE } from "../../api/midp/midlet/Lifecycle.ts";
import type { TimedInput } from "../../handset/session/Input.ts";
import type { Bench, Check } from "../Bench.ts";
import { isBlank, Picture } from "../pictures.ts";
import { type Run, SAMPLE_MS } from "../Run.ts";
import { Calls } from "./calls/Calls.ts";

/** By then a game has come back from a call, and later still a thread that it replaced has noticed and ended. */
const [BACK_MS, SETTLED_MS] = [800, 3000];
const MAX_CALLS = 2;

/** What a call, or the same time with no call, has made of a game. */
interface Outcome {
  readonly hasNewCanvas: boolean;
  readonly hasOtherScreen: boolean;
  readonly showsTitle: boolean;
  readonly threads: { readonly before: number; readonly after: number };
  readonly picture: Picture;
}

/** Finds a `startApp` that does after a call what it should do only at the launch. */
export class Restarts implements Check {
  private readonly calls: Calls;
  private callsJudged = 0;
  /** Every screen that was current before the call in hand. */
  private readonly screens = new WeakSet<object>();

  constructor(private readonly bench: Bench) {
    this.calls = new Calls(bench);
  }

  review(): void {
    const { runs } = this.bench;
    for (const { call, hangUp } of this.calls.ended()) {
      if (this.callsJudged++ < MAX_CALLS) for (const run of runs) this.judge(run, call, hangUp);
    }
    if (this.calls.ringing) return;
    for (const { handset } of runs) this.screens.add(STAGE.of(handset.phone).current ?? handset);
  }

  private judge(run: Run, call: TimedInput, hangUp: TimedInput): void {
    const { bench } = this;
    const { phone } = run.handset;
    if (phone.device.call !== "pause" || bench.hadEnded(run, call.time)) return;
    const before = bench.inputs.slice(0, bench.inputs.indexOf(call));
    const titles = this.titlesOn(run);
    const outcomeOf = (inputs: readonly TimedInput[]) =>
      bench.replay(run.profile, inputs, (again) => watch(again, call.time, hangUp.time, titles));
    const called = outcomeOf([...before, call, hangUp]);
    if (!faultIn(called)) return;
    const fault = faultIn(called, outcomeOf(before));
    if (!fault) return;
    const { midlet } = LIFECYCLE.of(phone);
    const source = midlet && phone.suite.locator?.methodOf(midlet, "startApp()V");
    const message = `After a call, this phone calls startApp again, and ${fault}.`;
    const time = hangUp.time + BACK_MS;
    // A menu that was kept may well offer to continue.
    const { wanted } = STAGE.of(phone);
    const severity =
      called.showsTitle && called.hasOtherScreen && wanted && this.screens.has(wanted) ? "warning" : "error";
    bench.report(run, { code: "restarts", severity, message, time, source, picture: () => called.picture.surface });
  }

  /** What the phone showed before the first input. */
  private titlesOn(run: Run): ReadonlySet<string> {
    const length = Math.floor(this.bench.inputs[0].time / SAMPLE_MS) + 1;
    return new Set(Array.from({ length }, (_, sample) => this.bench.viewAt(run, sample * SAMPLE_MS)));
  }
}

function faultIn(called: Outcome, uncalled?: Outcome): string | undefined {
  if (called.hasNewCanvas && !uncalled?.hasNewCanvas) return "a new Canvas replaces the game in progress";
  if (called.showsTitle && !uncalled?.showsTitle) return "the game in progress gives way to the opening screen";
  const { before, after } = called.threads;
  if (before > 0 && after > Math.max(before, uncalled?.threads.after ?? 0))
    return "the game begins another thread beside the one that it has";
  return undefined;
}

function watch(run: Run, callTime: number, hangUpTime: number, titles: ReadonlySet<string>): Outcome {
  const { handset } = run.advanceTo(callTime);
  const stage = STAGE.of(handset.phone);
  const [first, wasOnTitle, before] = [stage.current, titles.has(run.view), run.threadCount];

  const showsTitle = titles.has(run.advanceTo(hangUpTime + BACK_MS).view) && !wasOnTitle && !isBlank(handset);
  const { current } = stage;
  const picture = new Picture(handset);
  const isOfSameClass = current?.displayable.constructor === first?.displayable.constructor;
  run.advanceTo(hangUpTime + SETTLED_MS);
  return {
    hasNewCanvas: current instanceof CanvasView && current !== first && isOfSameClass,
    hasOtherScreen: current !== first,
    showsTitle,
    threads: { before, after: run.threadCount },
    picture,
  };
}
