import { Reach } from "../Reach.ts";
import { type Move, scriptOf } from "./moves.ts";
import type { Outcome, Trial } from "./Scout.ts";

/** The trial that a search needs now, and then those that it will probably need next. */
export type Wish = readonly [Trial, ...Trial[]];

/** It yields wishes, and is told the outcome of the first trial of each. So it goes the same way whoever makes them. */
export type Search<Result> = Generator<Wish, Result, Outcome>;

/** A moment that some moves lead to, from which any number of others can be tried. */
export class Spot {
  /** The code that the last move ran. */
  readonly lately: Reach;
  /** The code that the whole script ran. */
  readonly reach: Reach;
  readonly time: number;
  readonly script: readonly string[];

  private constructor(
    private readonly trial: Trial,
    readonly outcome: Outcome,
    before?: Spot,
  ) {
    const { script, end } = scriptOf(trial.moves[trial.moves.length - 1], before?.time ?? 0);
    this.script = [...(before?.script ?? []), ...script];
    this.time = end;
    this.lately = new Reach(outcome.methods, outcome.blocks);
    this.reach = before?.reach.with(this.lately) ?? this.lately;
  }

  static *afterLaunch(device: string, move: Move): Search<Spot> {
    const trial = { device, moves: [move] };
    return new Spot(trial, yield [trial]);
  }

  trialOf(move: Move): Trial {
    return { ...this.trial, moves: [...this.trial.moves, move] };
  }

  *after(move: Move, likelyNext: readonly Trial[] = []): Search<Spot> {
    const trial = this.trialOf(move);
    return new Spot(trial, yield [trial, ...likelyNext], this);
  }
}
