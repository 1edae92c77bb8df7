import { AlertType } from "../../api/midp/lcdui/AlertType.ts";
import { AlertView } from "../../api/midp/lcdui/screens/AlertView.ts";
import { STAGE } from "../../api/midp/lcdui/system/Stage.ts";
import { type Source, sourceOfStack } from "../../kernel/Source.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import { type Bench, type Check, isWholeSecond } from "../Bench.ts";
import { Reach } from "../Reach.ts";
import type { Run } from "../Run.ts";
import { quote } from "../wording.ts";
import { isAboutCall } from "./calls/Calls.ts";
import { Liveliness } from "./screen/Liveliness.ts";

const EXCEPTION = /[\w.$]*\w(?:Exception|Error)\b/;
const MAX_SYMPTOMS = 8;
const MAX_QUOTE = 100;
/** A phone that has run less than this share of another's code has been left behind. */
const BEHIND = 0.9;
/** A game has stopped if its screen stands still for so long and so many keys, while another's changes so often. */
const STILL = { ms: 4000, keys: 6, changes: 10 };
const STANDSTILL = "standstill";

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
  private readonly lives: ReadonlyMap<Run, Liveliness>;

  constructor(private readonly bench: Bench) {
    this.lives = new Map(bench.runs.map((run) => [run, new Liveliness(run)]));
  }

  read(run: Run, event: TraceEvent): void {
    if (event.type !== "stdout") return;
    const [name] = EXCEPTION.exec(event.text.slice(0, 10 * MAX_QUOTE)) ?? [];
    if (!name) return;
    const source = sourceOfStack(event.text) ?? run.sourceHere;
    const wording = `prints ${quote(event.text.trim().split("\n")[0], MAX_QUOTE)}`;
    this.note(run, name, { wording, time: event.time, source });
  }

  review(isFinal: boolean): void {
    const { bench } = this;
    const isInCall = bench.inputs.findLast(isAboutCall)?.input.type === "call";
    for (const [run, life] of this.lives) {
      this.lookForAlert(run);
      if (!isInCall) life.look(bench.time);
    }
    if (!isFinal && !isWholeSecond(bench)) return;
    for (const [run, life] of this.lives) this.lookForStandstill(run, life, isFinal);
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
    const isVague = topic === STANDSTILL;
    this.bench.report(run, { code: "gives-up", topic, detail: topic, message, time, source, severity, isVague });
  }

  private lookForAlert(run: Run): void {
    const { current } = STAGE.of(run.handset.phone);
    if (!(current instanceof AlertView)) return;
    const text = [current.title, current.message.text].filter(Boolean).join(": ");
    if (current.alertType !== AlertType.ERROR && !EXCEPTION.test(text.slice(0, 10 * MAX_QUOTE))) return;
    const topic = `Alert ${quote(text, MAX_QUOTE).replace(/\d+/g, "")}`;
    this.note(run, topic, {
      wording: `shows the error ${quote(text, MAX_QUOTE)}`,
      time: this.bench.time,
      isGrave: true,
    });
  }

  private lookForStandstill(run: Run, life: Liveliness, isFinal: boolean): void {
    const { idleSince, hasHadThread, lastNewView, newFrames } = life;
    if (idleSince === undefined) return;
    const wording = hasHadThread ? "loses its thread, and stops drawing" : "stops drawing";
    const source = run.sourceOfScreen("run()V");
    const lastFrame = newFrames.at(-1) ?? 0;
    if (isFinal && this.isLongAgo(lastNewView) && this.goesOnElsewhere(lastNewView)) {
      this.symptoms.get(run)?.delete(STANDSTILL);
      this.note(run, STANDSTILL, { wording, time: lastNewView, source, isGrave: true });
    } else if (hasHadThread && this.isLongAgo(Math.max(idleSince, lastFrame)) && this.goesOnElsewhere(lastFrame)) {
      // Its Commands still work, as they do after a game that was simply lost sooner. So this alone is not grave.
      this.note(run, STANDSTILL, { wording, time: lastFrame, source });
    }
  }

  private isLongAgo(time: number): boolean {
    const { bench } = this;
    const keys = bench.inputs.flatMap((timed) => (timed.time > time && "key" in timed.input ? timed.input.key : []));
    return bench.time - time >= STILL.ms && new Set(keys).size >= STILL.keys;
  }

  private goesOnElsewhere(time: number): boolean {
    return [...this.lives.values()].some(({ newFrames }) => (newFrames.at(-STILL.changes) ?? 0) > time);
  }

  private note(run: Run, topic: string, symptom: Symptom): void {
    const symptoms = this.symptoms.get(run) ?? new Map<string, Symptom>();
    if (!symptoms.has(topic) && symptoms.size < MAX_SYMPTOMS) symptoms.set(topic, symptom);
    this.symptoms.set(run, symptoms);
  }
}
