import { atOwnSpeed } from "../../handset/profile/atOwnSpeed.ts";
import type { Bench, Check } from "../Bench.ts";
import type { Run } from "../Run.ts";

const WATCH_MS = 2000;
/** Frames a second. A game that draws fewer at full speed is not animating. */
const LEAST_FPS = { animated: 5, playable: 10 };
const METHODS_NAMED = 3;

/** Copies a JAR in the thick of play to a phone with the real one's speed, and counts its frames. */
export class TooSlow implements Check {
  private isJudged = false;

  constructor(private readonly bench: Bench) {}

  review(isFinal: boolean): void {
    const { bench } = this;
    // A route takes its call in play.
    const time = bench.inputs.find(({ input }) => input.type === "call")?.time ?? (isFinal ? bench.time : undefined);
    if (this.isJudged || time === undefined) return;
    this.isJudged = true;
    for (const run of bench.runs) {
      if (!run.profile.speed || !run.handset.phone.suite.locator || bench.hadEnded(run, time)) continue;
      const playing = bench.replay(run.profile, bench.inputs, (again) => again.advanceTo(time));
      const [fast, slow] = [run.profile, atOwnSpeed(run.profile)].map((profile) => playing.copyTo(profile));
      if (!fast || !slow) continue;
      const [wanted, reached] = [fast, slow].map(framesPerSecond);
      if (wanted < LEAST_FPS.animated || reached >= Math.min(LEAST_FPS.playable, wanted / 2)) continue;
      const busiest = busiestOn(slow);
      const methods = [...new Set(busiest.map((source) => `${source.class}.${source.method}`))].join(", ");
      const message = `This phone would draw about ${reached} frames a second, where the game wants ${wanted}. The busiest methods are ${methods}.`;
      bench.report(run, { code: "too-slow", message, time, source: busiest[0], uses: busiest });
    }
  }
}

function framesPerSecond(run: Run): number {
  const { frames, time } = run.handset;
  return Math.round(((run.advanceTo(time + WATCH_MS).handset.frames - frames) * 1000) / WATCH_MS);
}

function busiestOn({ handset: { phone } }: Run) {
  const uses = phone.suite.locator?.usedBy(phone) ?? [];
  return uses
    .sort((a, b) => b.work - a.work)
    .slice(0, METHODS_NAMED)
    .flatMap(({ source }) => source ?? []);
}
