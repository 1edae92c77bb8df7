import { STATICS } from "../../api/midp/Heap.ts";
import { LIFECYCLE } from "../../api/midp/midlet/Lifecycle.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import { BlockingCall } from "../../kernel/BlockingCall.ts";
import { forgottenYield, MidletMistake } from "../../kernel/MidletMistake.ts";

/** The variable by which compiled code reaches its `ModuleHooks`. */
export const HOOKS = "$candybar";

/** How many turns all loops together may take between two waits. */
const MAX_TURNS = 10_000_000;
/** Past the limit, loops get this many turns more, to show which of them is the one that never ends. */
const TURNS_ON_TRIAL = 1_000_000;
/** A loop that watches the clock takes this many turns to a millisecond. They are free for so long. */
const TURNS_PER_MS = 500;
const MAX_WATCHING_MS = 60_000;
/** A call counts for so little that only a recursion without end gets to the limit by calls alone. */
const TURNS_PER_CALL = 1 / 32;

interface Trial {
  readonly slice: number;
  readonly lastTurn: number;
  /** The loops that began during the trial. They are inside the endless one. */
  readonly entered: Set<string>;
  suspect: string;
}

/** What the compiler's additions to a MIDlet's code call. A `place` is `file:line:column`. */
export class ModuleHooks {
  private trial: Trial | undefined;
  private verdict: MidletMistake | undefined;

  constructor(
    private readonly phone: Phone,
    private readonly maths: Pick<Math, "pow">,
  ) {}

  /** Stands for `**`, which takes a `bigint` too. */
  pow(base: number, exponent: number): number {
    return typeof base === "bigint" ? base ** exponent : this.maths.pow(base, exponent);
  }

  reveal(variables: object): void {
    STATICS.of(this.phone).push(variables);
  }

  enter(place: string): void {
    if (this.phone.loopTurns > MAX_TURNS) this.trial?.entered.add(place);
  }

  turn(place: string): void {
    if (++this.phone.loopTurns > MAX_TURNS) this.turnPastLimit(place);
  }

  call(place: string): void {
    this.phone.loopTurns += TURNS_PER_CALL;
    if (this.phone.loopTurns > MAX_TURNS) this.turnPastLimit(place, true);
  }

  /** A mistake is not a Java exception, so no `catch` gets it. */
  caught(error?: unknown): void {
    if (this.verdict) throw this.verdict;
    if (error instanceof MidletMistake) throw error;
  }

  /** Given the result of a call that is a statement. */
  dropped(result: unknown, name: string, advice: string): void {
    const mistake = mistakeOfDropping(result, name, advice);
    if (!mistake) return;
    if (this.phone.runningThread) this.phone.runningThread.unyieldedCall = undefined;
    throw this.report(mistake);
  }

  /** Given a result that may still reach a `yield*`. If it does not, the error will point here. */
  kept(result: unknown, name: string, advice: string): unknown {
    const thread = this.phone.runningThread;
    const mistake = mistakeOfDropping(result, name, advice);
    if (thread && mistake) thread.keptTask = { task: result, mistake };
    return result;
  }

  private turnPastLimit(place: string, isCall = false): void {
    const { loopTurns, clock, sliceStart, slices } = this.phone;
    if (this.verdict) throw this.verdict;
    if (loopTurns <= MAX_TURNS + TURNS_PER_MS * Math.min(clock.now - sliceStart, MAX_WATCHING_MS)) return;
    if (this.trial?.slice !== slices) {
      this.trial = { slice: slices, lastTurn: loopTurns + TURNS_ON_TRIAL, entered: new Set(), suspect: place };
    }
    if (!isCall && !this.trial.entered.has(place)) this.trial.suspect = place;
    if (loopTurns < this.trial.lastTurn) return;
    this.verdict = this.report(endlessLoop(this.trial.suspect));
    LIFECYCLE.of(this.phone).moveTo("destroyed", "watchdog", "phone");
    throw this.verdict;
  }

  private report(mistake: MidletMistake): MidletMistake {
    this.phone.trace.recordException(mistake, this.phone.runningThread?.callbackName ?? "the phone");
    return mistake;
  }
}

function mistakeOfDropping(result: unknown, name: string, advice: string): MidletMistake | undefined {
  if (result instanceof BlockingCall) return forgottenYield(result.name, advice);
  const isTask = typeof result === "object" && Object.prototype.toString.call(result) === "[object Generator]";
  return isTask ? forgottenYield(name, advice, "is a generator") : undefined;
}

function endlessLoop(place: string): MidletMistake {
  const mistake = new MidletMistake(
    "an endless loop was stopped: the MIDlet hung. Nothing else on the phone can run until a loop ends or waits: " +
      "check its condition, or put yield* Thread.sleep(…) in it",
  );
  mistake.stack = `${mistake}\n    at ${place}`;
  return mistake;
}
