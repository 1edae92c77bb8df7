import { Handset } from "../../emulator/handset/Handset.ts";
import type { Input } from "../../emulator/handset/Input.ts";
import type { Profile } from "../../emulator/handset/Profile.ts";
import type { TraceEvent } from "../../emulator/kernel/TraceEvent.ts";
import type { Suite } from "../../emulator/midp/Suite.ts";

export type EventOf<Type extends TraceEvent["type"]> = Extract<TraceEvent, { type: Type }>;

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

  /** Does something to the phone, and watches what follows. */
  after(type: Exclude<Input, { key: unknown } | { x: unknown } | { text: unknown }>["type"], ms = 500): Span {
    return this.during(() => {
      this.send({ type });
      this.advance(ms);
    });
  }
}
