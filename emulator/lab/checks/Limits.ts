import { INSTALLATION } from "../../api/midp/midlet/installation.ts";
import { sourceOfStack } from "../../kernel/Source.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Bench, Check, Verdict } from "../Bench.ts";
import type { Run } from "../Run.ts";

/** What the phone notices by itself: a limit that was passed, or an uncaught exception. */
export class Limits implements Check {
  // Held until the review, so that the picture shows a finished frame.
  private readonly pending = new Map<string, [Run, Verdict]>();

  constructor(private readonly bench: Bench) {}

  read(run: Run, event: TraceEvent): void {
    const { time } = event;
    if (event.type === "limit") {
      const { code, message, isDoubtful } = event;
      const { needs } = run.handset.phone.suite;
      const here = run.sourceHere;
      const isOfFloats = code === "floating-point" && !here;
      const uses = isOfFloats
        ? needs?.floatingPointPlaces()
        : needs?.apis.find(({ title }) => title === event.use)?.places();
      const severity = isDoubtful ? "warning" : undefined;
      const detail = event.api ?? event.use;
      this.note(run, { code, topic: message, detail, message, time, severity, source: uses?.[0] ?? here, uses });
    } else if (event.type === "exception" && event.callback !== INSTALLATION) {
      // A refusal to install has been reported as the limit that caused it.
      const message = `${event.message} (in ${event.callback})`;
      // The same fault often throws with another index or size each time.
      this.note(run, {
        code: "crash",
        topic: message.replace(/\d+/g, ""),
        detail: event.message.split(":")[0],
        message,
        time,
        source: sourceOfStack(event.stack),
      });
    }
  }

  review(): void {
    for (const [run, verdict] of this.pending.values()) this.bench.report(run, verdict);
    this.pending.clear();
  }

  private note(run: Run, verdict: Verdict): void {
    const key = `${run.profile.id} ${verdict.topic}`;
    if (!this.pending.has(key)) this.pending.set(key, [run, verdict]);
  }
}
