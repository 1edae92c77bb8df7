import type { Input, TimedInput } from "./Input.ts";

/** Whatever takes inputs on a virtual clock: one phone, or several in lockstep. */
export interface Playable {
  readonly time: number;
  readonly nextWake: number;
  advance(ms: number): void;
  send(input: Input): void;
}

/** Plays timed inputs. Each arrives after whatever else is due at its time, which is a whole millisecond. */
export class Session {
  protected inputs: TimedInput[];
  /** The first input that has not been played yet. */
  protected next = 0;

  constructor(
    private readonly phone: Playable,
    inputs: readonly TimedInput[] = [],
  ) {
    this.inputs = [...inputs];
  }

  get time(): number {
    return this.phone.time;
  }

  get nextWake(): number {
    return Math.min(this.phone.nextWake, this.inputs.at(this.next)?.time ?? Infinity);
  }

  /** Adds a script whose times count from now. It must begin after the inputs that are already there. */
  schedule(script: readonly TimedInput[]): void {
    for (const { time, input } of script) this.inputs.push({ time: this.time + time, input });
  }

  advance(ms: number): void {
    this.advanceTo(this.time + Math.floor(ms));
  }

  /** Goes on to `time`, and plays the inputs of that moment too. */
  advanceTo(time: number): void {
    this.playThrough(time);
    this.runUntil(time);
  }

  /** Goes on to `time`, but holds back the inputs of that moment, for a look at the phone as they will find it. */
  approach(time: number): void {
    this.playThrough(time - 1);
    this.runUntil(time);
  }

  protected runUntil(time: number): void {
    this.phone.advance(time - this.time);
  }

  protected deliver({ input }: TimedInput): void {
    this.phone.send(input);
  }

  private playThrough(time: number): void {
    const { inputs } = this;
    for (; this.next < inputs.length && inputs[this.next].time <= time; this.next++) {
      this.runUntil(inputs[this.next].time);
      this.deliver(inputs[this.next]);
    }
  }
}
