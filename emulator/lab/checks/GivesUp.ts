import { AlertType } from "../../api/midp/lcdui/AlertType.ts";
import { AlertView } from "../../api/midp/lcdui/screens/AlertView.ts";
import { CanvasView } from "../../api/midp/lcdui/system/CanvasView.ts";
import { STAGE } from "../../api/midp/lcdui/system/Stage.ts";
import type { TimedInput } from "../../handset/session/Input.ts";
import { type Source, sourceOfStack } from "../../kernel/Source.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import { type Bench, type Check, isWholeSecond } from "../Bench.ts";
import { Reach } from "../Reach.ts";
import { type Run, SAMPLE_MS } from "../Run.ts";

const EXCEPTION = /[\w.$]*\w(?:Exception|Error)\b/;
const MAX_SYMPTOMS = 8;
const MAX_QUOTE = 100;
/** A phone that has run less than this share of another's code has been left behind. */
const BEHIND = 0.9;
/** A game has stopped if its screen stands still for so long and so many keys, while another's changes so often. */
const STILL = { ms: 4000, keys: 6, changes: 10 };

/** A sign that a game has met a fault, which it may well have caught. */
interface Symptom {
  readonly wording: string;
  readonly time: number;
  readonly source?: Source;
  /** Whether it is an error even if the game goes on. */
  readonly isGrave?: boolean;
}

/** Finds a game that fails on some phones with no uncaught exception. */
export class GivesUp implements Check {
  /** By a topic that is equal on every phone. */
  private readonly symptoms = new Map<Run, Map<string, Symptom>>();
  private readonly mostThreads = new Map<Run, number>();

  constructor(private readonly bench: Bench) {}

  read(run: Run, event: TraceEvent): void {
    if (event.type !== "stdout") return;
    const [name] = EXCEPTION.exec(event.text.slice(0, 10 * MAX_QUOTE)) ?? [];
    if (!name) return;
    const source = sourceOfStack(event.text) ?? run.sourceHere;
    const wording = `prints ${quote(event.text.trim().split("\n")[0])}`;
    this.note(run, name, { wording, time: event.time, source });
  }

  review(isFinal: boolean): void {
    const { bench } = this;
    for (const run of bench.runs) {
      this.lookForAlert(run);
      this.mostThreads.set(run, Math.max(this.mostThreads.get(run) ?? 0, run.threadCount));
    }
    if (!isFinal && !isWholeSecond(bench)) return;
    if (isFinal) for (const run of bench.runs) this.lookForStandstill(run);
    if (this.symptoms.size === 0) return;
    const reaches = new Map(bench.runs.map((run) => [run, Reach.of(run.handset).size]));
    for (const [run, symptoms] of this.symptoms) {
      for (const [topic, symptom] of symptoms) this.judge(run, topic, symptom, reaches);
    }
  }

  /** A phone that never got as far proves nothing by lacking the symptom. */
  private judge(run: Run, topic: string, symptom: Symptom, reaches: ReadonlyMap<Run, number>): void {
    const reachOf = (one: Run) => reaches.get(one) ?? 0;
    const [witness] = this.bench.runs
      .filter((other) => !this.symptoms.get(other)?.has(topic) && !this.bench.hadEnded(other, symptom.time))
      .sort((a, b) => reachOf(b) - reachOf(a));
    if (!witness || reachOf(witness) < BEHIND * reachOf(run)) {
      this.bench.withdraw(run, "gives-up", topic);
      return;
    }
    const { wording, time, source, isGrave } = symptom;
    const isBehind = reachOf(run) < BEHIND * reachOf(witness);
    const outcome = isBehind ? "gets further" : "does not";
    const message = `The game ${wording}. On the ${witness.profile.name} it ${outcome}.`;
    const severity = isGrave || isBehind ? "error" : "warning";
    this.bench.report(run, { code: "gives-up", topic, detail: topic, message, time, source, severity });
  }

  private lookForAlert(run: Run): void {
    const { current } = STAGE.of(run.handset.phone);
    if (!(current instanceof AlertView)) return;
    const text = [current.title, current.message.text].filter(Boolean).join(": ");
    if (current.alertType !== AlertType.ERROR && !EXCEPTION.test(text.slice(0, 10 * MAX_QUOTE))) return;
    const topic = `Alert ${quote(text).replace(/\d+/g, "")}`;
    this.note(run, topic, { wording: `shows the error ${quote(text)}`, time: this.bench.time, isGrave: true });
  }

  private lookForStandstill(run: Run): void {
    const { bench } = this;
    const isExplained = bench.findings.some(
      ({ device, severity }) => device === run.profile.id && severity === "error",
    );
    const { current } = STAGE.of(run.handset.phone);
    if (isExplained || !(current instanceof CanvasView) || run.handset.state === "destroyed") return;
    const time = this.changesOn(run, 0).at(-1) ?? 0;
    const keys = new Set(
      bench.inputs.flatMap((timed) => (timed.time > time && "key" in timed.input ? timed.input.key : [])),
    );
    if (bench.time - time < STILL.ms || keys.size < STILL.keys || run.threadCount > 0) return;
    if (!bench.runs.some((other) => this.changesOn(other, time).length >= STILL.changes)) return;
    const wording = this.mostThreads.get(run) ? "loses its thread, and stops drawing" : "stops drawing";
    this.note(run, "standstill", { wording, time, source: run.sourceOfScreen("run()V"), isGrave: true });
  }

  /** The moments after `from` at which the screen showed something that it had not shown before. */
  private changesOn(run: Run, from: number): number[] {
    const seen = new Set<string>();
    const changes: number[] = [];
    for (let time = 0; time <= this.bench.time; time += SAMPLE_MS) {
      const { size } = seen;
      const isInCall =
        this.bench.inputs.findLast((timed) => timed.time < time && isAboutCall(timed))?.input.type === "call";
      if (!isInCall && seen.add(this.bench.viewAt(run, time)).size > size && time > from) changes.push(time);
    }
    return changes;
  }

  private note(run: Run, topic: string, symptom: Symptom): void {
    const symptoms = this.symptoms.get(run) ?? new Map<string, Symptom>();
    if (!symptoms.has(topic) && symptoms.size < MAX_SYMPTOMS) symptoms.set(topic, symptom);
    this.symptoms.set(run, symptoms);
  }
}

const isAboutCall = ({ input }: TimedInput) => input.type === "call" || input.type === "hangup";

const quote = (text: string) => `“${text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE - 1)}…` : text}”`;
