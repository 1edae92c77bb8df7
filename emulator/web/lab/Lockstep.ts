import type { Handset } from "../../handset/Handset.ts";
import type { Input, TimedInput } from "../../handset/session/Input.ts";
import type { Playable } from "../../handset/session/Session.ts";

/** Time must be seen to pass even while every phone waits, since some findings are of what did not happen. */
export const HEARTBEAT_MS = 250;

/** Launched phones on one clock, which get each input at the same virtual time. */
export class Lockstep implements Playable {
  time = 0;
  /** The inputs so far, for whoever follows this run to take. */
  readonly sent: TimedInput[] = [];

  constructor(
    readonly handsets: readonly Handset[],
    readonly end = Infinity,
  ) {}

  get nextWake(): number {
    if (this.time >= this.end) return Infinity;
    const heartbeat = this.time - (this.time % HEARTBEAT_MS) + HEARTBEAT_MS;
    const wakes = this.handsets.map(({ nextWake }) => nextWake);
    return Math.min(heartbeat, this.end, ...wakes);
  }

  advance(ms: number): void {
    const target = Math.min(this.time + ms, this.end);
    for (const handset of this.handsets) handset.advance(target - this.time);
    this.time = target;
  }

  send(input: Input): void {
    this.sent.push({ time: this.time, input });
    for (const handset of this.handsets) handset.send(input);
  }
}
