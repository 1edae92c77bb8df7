import { AIR, type Neighbour } from "../api/midp/io/Air.ts";
import { LIFECYCLE } from "../api/midp/midlet/Lifecycle.ts";
import type { Phone } from "../api/midp/Phone.ts";

/** Signals cross at each multiple of this on the first phone's clock, so how time is split into calls changes nothing. */
const TICK_MS = 10;

export interface Member {
  readonly running: Phone | undefined;
  readonly time: number;
  readonly ownWake: number;
  /** Lets time pass for this phone alone. */
  runFor(ms: number): void;
}

/** Two phones on one clock. All that it knows is kept in their `Air`, so to save both phones is to save the world. */
export class World<Handset extends Member> {
  constructor(
    readonly first: Handset,
    readonly second: Handset,
  ) {}

  /** On the clock of `member`. */
  nextWakeFor(member: Member): number {
    const waits = [this.first, this.second].map(({ ownWake, time }) => ownWake - time);
    return member.time + Math.min(...waits, this.hasNews ? this.untilTick : Infinity);
  }

  advance(ms: number): void {
    const { first, second } = this;
    let left = ms;
    do {
      const [start, { untilTick }] = [first.time, this];
      const step = Math.min(left, untilTick);
      first.runFor(step);
      second.runFor(first.time - start);
      if (first.time - start === untilTick && this.hasNews) this.exchange();
      left -= step;
    } while (left > 0);
  }

  /** Comes before a member's new phone starts. What the other had open to the old one is broken. */
  welcome(member: Handset, phone: Phone): void {
    const isFirst = member === this.first;
    const other = (isFirst ? this.second : this.first).running;
    AIR.of(phone).seat = isFirst ? 0 : 1;
    if (!other) return;
    AIR.of(other).notice("idle");
    AIR.of(other).notice(neighbourOf(other, phone));
    AIR.of(phone).notice(neighbourOf(phone, other));
  }

  private get untilTick(): number {
    return TICK_MS - (this.first.time % TICK_MS);
  }

  /** Each phone, with the other, once both are on. */
  private get sides(): [Phone, Phone][] {
    const [one, other] = [this.first.running, this.second.running];
    if (!one || !other) return [];
    return [
      [one, other],
      [other, one],
    ];
  }

  private get hasNews(): boolean {
    return this.sides.some(([phone, other]) => {
      const { outgoing, neighbour } = AIR.of(phone);
      return outgoing.length > 0 || neighbour !== neighbourOf(phone, other);
    });
  }

  /** What a MIDlet sent before it ended arrives before the news of that. An answer waits for the next tick. */
  private exchange(): void {
    const { sides } = this;
    const sent = sides.map(([phone]) => AIR.of(phone).outgoing.splice(0));
    for (const [index, [sender, receiver]] of sides.entries()) {
      const isFar = AIR.of(receiver).neighbour === "far" || neighbourOf(receiver, sender) === "far";
      for (const signal of sent[index]) {
        if (!isFar || !signal.needsRange) receiver.enter(() => signal.arrive(receiver));
      }
    }
    for (const [phone, other] of sides) AIR.of(phone).notice(neighbourOf(phone, other));
    this.first.runFor(0);
    this.second.runFor(0);
  }
}

function neighbourOf(phone: Phone, other: Phone): Neighbour {
  if (AIR.of(phone).isAway || AIR.of(other).isAway) return "far";
  return LIFECYCLE.of(other).state === "destroyed" ? "idle" : "running";
}
