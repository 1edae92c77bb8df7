import type { Handset } from "../../handset/Handset.ts";
import type { Input, TimedInput } from "../../handset/session/Input.ts";
import type { Paced } from "../phone/RealTimePacer.ts";

/** Time must be seen to pass even while every phone waits, since some findings are of what did not happen. */
export const HEARTBEAT_MS = 250;

/** Launched phones on one clock, which get each input at the same virtual time. */
export class Lockstep implements Paced {
  time = 0;
  /** The inputs so far, for whoever follows this run to take. */
  readonly sent: TimedInput[] = [];

  constructor(
    readonly handsets: readonly Handset[],
    private readonly script: TimedInput[] = [],
    readonly end = Infinity,
  ) {}

  get nextWake(): number {
    if (this.time >= this.end) return Infinity;
    const heartbeat = this.time - (this.time % HEARTBEAT_MS) + HEARTBEAT_MS;
    const wakes = this.handsets.map(({ nextWake }) => nextWake);
    return Math.min(heartbeat, this.end, this.script[0]?.time ?? Infinity, ...wakes);
  }

  advance(ms: number): void {
    const target = Math.min(this.time + ms, this.end);
    while (this.script.length > 0 && this.script[0].time <= target) {
      const [{ time, input }] = this.script.splice(0, 1);
      this.#runUntil(time);
      this.send(input);
    }
    this.#runUntil(target);
  }

  send(input: Input): void {
    this.sent.push({ time: this.time, input });
    for (const handset of this.handsets) handset.send(input);
  }

  #runUntil(time: number): void {
    for (const handset of this.handsets) handset.advance(time - this.time);
    this.time = time;
  }
}
