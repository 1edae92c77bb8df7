import type { Suite } from "../../api/midp/Suite.ts";
import { Handset } from "../../handset/Handset.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { PHONE_EVENTS } from "../../handset/session/Input.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";

type EventOf<Type extends TraceEvent["type"]> = Extract<TraceEvent, { type: Type }>;

/** Shorter than a frame on any phone. */
const GLANCE_MS = 10;

/** A stretch of a run's trace. */
export class Span {
  constructor(readonly events: readonly TraceEvent[]) {}

  all<Type extends TraceEvent["type"]>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  calls(callback: string): number {
    return this.all("enter").filter((event) => event.callback === callback).length;
  }

  /** What was printed, leaving out blank lines. */
  get lines(): string[] {
    const printed = this.all("stdout").map(({ text }) => text);
    return printed
      .join("")
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  }
}

/** A handset that runs a student's suite and keeps the whole trace. */
export class Trial extends Handset {
  private readonly events: TraceEvent[] = [];

  constructor(
    private readonly suite: Suite,
    device: Profile,
  ) {
    super({ device });
    this.trace.listen((event) => this.events.push(event), "activity");
    this.relaunch();
  }

  get whole(): Span {
    return new Span(this.events);
  }

  relaunch(): void {
    this.launch(this.suite);
  }

  during(action: () => void): Span {
    const from = this.events.length;
    action();
    return new Span(this.events.slice(from));
  }

  watch(ms: number): Span {
    return this.during(() => this.advance(ms));
  }

  /** Lets time pass, and gives each different picture that was on the screen, as its hash and the time it first showed. */
  film(ms: number): Map<string, number> {
    const pictures = new Map([[this.screenHash, this.time]]);
    for (const _ of this.eachFrame(ms)) {
      const hash = this.screenHash;
      if (!pictures.has(hash)) pictures.set(hash, this.time);
    }
    return pictures;
  }

  /** Lets time pass, and stops after each new frame. */
  *eachFrame(ms: number): Generator<void> {
    for (const end = this.time + ms; this.time < end; ) {
      const { frames } = this;
      this.advance(GLANCE_MS);
      if (this.frames !== frames) yield;
    }
  }

  /** Does something to the phone, and watches what follows. */
  after(type: (typeof PHONE_EVENTS)[number], ms = 500): Span {
    return this.during(() => {
      this.send({ type });
      this.advance(ms);
    });
  }
}
