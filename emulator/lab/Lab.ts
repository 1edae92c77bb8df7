import { HEAP } from "../api/midp/Heap.ts";
import type { Suite } from "../api/midp/Suite.ts";
import type { Handset } from "../handset/Handset.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import type { Input, TimedInput } from "../handset/session/Input.ts";
import type { Playable } from "../handset/session/Session.ts";
import type { TraceDetail } from "../kernel/Trace.ts";
import { type Bench, type Check, isWholeSecond, type Verdict } from "./Bench.ts";
import { causeId, withoutExplained } from "./causes.ts";
import { Boards } from "./checks/Boards.ts";
import { ConfusedKeys } from "./checks/ConfusedKeys.ts";
import { FaintText } from "./checks/FaintText.ts";
import { GivesUp } from "./checks/GivesUp.ts";
import { IgnoredKeys } from "./checks/IgnoredKeys.ts";
import { KeepsRunning } from "./checks/KeepsRunning.ts";
import { Layouts } from "./checks/keys/Layouts.ts";
import { Limits } from "./checks/Limits.ts";
import { NotReached } from "./checks/NotReached.ts";
import { OffScreen } from "./checks/OffScreen.ts";
import { Restarts } from "./checks/Restarts.ts";
import { TooSlow } from "./checks/TooSlow.ts";
import { Unpainted } from "./checks/Unpainted.ts";
import { FINDING_KINDS, type Finding, type FindingCode } from "./Finding.ts";
import { History } from "./History.ts";
import { pictureOf } from "./pictures.ts";
import { Reach } from "./Reach.ts";
import { Run, type RunOptions, SAMPLE_MS } from "./Run.ts";
import { describeBlindSpots } from "./wording.ts";

/** More findings of one code on one phone would only bury the rest. */
const MAX_FINDINGS_OF_A_KIND = 12;

/**
 * The checks, in groups that know nothing of each other's findings, so that several Labs can share the work. Those of
 * `play` look at each phone by itself, and are done when the last call is.
 */
const STUDIES = {
  screens: (bench: Bench) =>
    [Limits, Unpainted, OffScreen, Boards, FaintText, GivesUp, NotReached].map((Kind) => new Kind(bench)),
  keys: (bench: Bench) => {
    const layouts = new Layouts(bench);
    return [IgnoredKeys, ConfusedKeys].map((Kind) => new Kind(bench, layouts));
  },
  play: (bench: Bench) => [KeepsRunning, Restarts, TooSlow].map((Kind) => new Kind(bench)),
};

export type Study = keyof typeof STUDIES;

/** Runs one MIDlet on several phones in lockstep, and finds what breaks on which. */
export class Lab implements Bench, Playable {
  time = 0;
  findings: readonly Finding[] = [];
  readonly runs: readonly Run[];
  readonly inputs: TimedInput[] = [];
  /** When the MIDlet ended, on each phone where no input told it to. Nothing later was checked there. */
  readonly ends = new Map<Profile, number>();
  private readonly checks: readonly Check[];
  private readonly histories = new Map<Profile, History>();
  private readonly findingsByTopic = new Map<string, Finding>();
  private nextId = 1;

  constructor(
    /** Sources with directives give each phone a suite of its own. */
    private readonly suiteFor: (profile: Profile) => Suite,
    profiles: readonly Profile[],
    private readonly options: RunOptions = {},
    studies: readonly Study[] = ["screens", "keys", "play"],
  ) {
    this.runs = profiles.map((profile) => new Run(profile, suiteFor(profile), options));
    this.checks = studies.flatMap((study): Check[] => STUDIES[study](this));
    for (const run of this.runs) {
      this.histories.set(run.profile, new History(run));
      run.handset.trace.listen((event) => {
        const isOwnEnd = event.type === "state" && event.to === "destroyed" && !this.wasToldToEnd;
        if (isOwnEnd) this.ends.set(run.profile, event.time);
        for (const check of this.checks) check.read?.(run, event);
      }, "drawing");
    }
    for (const run of this.runs) run.advanceTo(0);
    this.sample();
  }

  get handsets(): readonly Handset[] {
    return this.runs.map((run) => run.handset);
  }

  /** The time of the next look at the screens. */
  get nextWake(): number {
    return (Math.floor(this.time / SAMPLE_MS) + 1) * SAMPLE_MS;
  }

  /** What this run cannot have found, in sentences. */
  get blindSpots(): string[] {
    return describeBlindSpots(this.runs.length, this.ends);
  }

  /** How many of a JAR's methods have run on any phone. */
  get reach(): { methods: number; of: number } | undefined {
    const totals = this.handsets.flatMap(({ phone }) => phone.suite.locator?.countMethods() ?? []);
    if (totals.length === 0) return undefined;
    const { methods } = this.handsets.map(Reach.of).reduce((all, one) => all.with(one));
    return { methods: methods.size, of: Math.max(methods.size, ...totals) };
  }

  private get wasToldToEnd(): boolean {
    return this.inputs.some(({ input }) => input.type === "end" || input.type === "battery");
  }

  /** Gives every phone the same input, now. */
  send(input: Input): void {
    this.inputs.push({ time: this.time, input });
    for (const run of this.runs) run.handset.send(input);
  }

  advance(ms: number): void {
    for (const end = this.time + Math.floor(ms); this.time < end; ) {
      const nextSample = this.nextWake;
      this.time = Math.min(end, nextSample);
      for (const run of this.runs) run.advanceTo(this.time);
      if (this.time === nextSample) this.sample();
    }
  }

  /** Settles the verdicts that were waiting to see more. */
  finish(): void {
    this.review(true);
  }

  /** For a run whose keys were chosen with no look at the game, so that it does not pass for a clean one. */
  warnOfBlindRoute(): void {
    const message =
      "The lab cannot explore this MIDlet, so it pressed keys blindly and may never have got into the game.";
    const verdict = { code: "not-reached", message, time: this.time, isVague: true } as const;
    // How far a JAR got is measured, whoever chose the keys.
    for (const run of this.runs) if (!run.handset.phone.suite.locator) this.report(run, verdict);
  }

  hadEnded({ profile }: Run, time: number): boolean {
    return (this.ends.get(profile) ?? Infinity) <= time;
  }

  viewAt(run: Run, time: number): string {
    return this.histories.get(run.profile)?.viewAt(time) ?? "";
  }

  replay<Result>(
    profile: Profile,
    inputs: readonly TimedInput[],
    study: (run: Run) => Result,
    detail?: TraceDetail,
  ): Result {
    const parting = this.inputs.findIndex((timed, index) => timed !== inputs[index]);
    const index = parting < 0 ? this.inputs.length : parting;
    const sameUntil = Math.min(...[this.inputs, inputs].map((list) => list.at(index)?.time ?? Infinity));
    const shortcut = (time: number) => this.histories.get(profile)?.snapshotBy(Math.min(time, sameUntil));
    const run = new Run(profile, this.suiteFor(profile), this.options, inputs, shortcut);
    // A Graphics reports what it draws only if that was wanted when it was made.
    if (detail) run.handset.trace.listen(() => {}, detail);
    return study(run);
  }

  report(run: Run, verdict: Verdict): void {
    const { code, topic = "", message, time, source, uses, isVague, picture: draw } = verdict;
    const { severity = FINDING_KINDS[code].severity } = verdict;
    const said = { message, severity, source, cause: causeId(code, source, verdict.detail) };
    const device = run.profile.id;
    const key = `${device} ${code} ${topic}`;
    const known = this.findingsByTopic.get(key);
    if (known?.message === message && known.severity === severity && known.cause === said.cause) return;
    if (known) this.findingsByTopic.set(key, { ...known, ...said, picture: draw?.() ?? known.picture });
    else {
      const alike = this.findings.filter((finding) => finding.device === device && finding.code === code);
      if (alike.length >= MAX_FINDINGS_OF_A_KIND) return;
      const picture = draw?.() ?? this.pictureAt(run, time);
      const finding = { device, code, fix: FINDING_KINDS[code].fix, time, picture, uses, isVague };
      this.findingsByTopic.set(key, { id: this.nextId++, ...finding, ...said });
    }
    this.publish();
  }

  withdraw(run: Run, code: FindingCode, topic = ""): void {
    if (this.findingsByTopic.delete(`${run.profile.id} ${code} ${topic}`)) this.publish();
  }

  pictureAt(run: Run, time: number): Finding["picture"] {
    const isPast = time < this.time - SAMPLE_MS;
    const past = isPast && this.replay(run.profile, this.inputs, (again) => pictureOf(again.advanceTo(time).handset));
    return past || pictureOf(run.handset);
  }

  private publish(): void {
    this.findings = withoutExplained([...this.findingsByTopic.values()]);
  }

  private addMissingPictures(): void {
    for (const [key, finding] of this.findingsByTopic) {
      const run = finding.picture ? undefined : this.runs.find(({ profile }) => profile.id === finding.device);
      const picture = run && pictureOf(run.handset);
      if (!picture) continue;
      this.findingsByTopic.set(key, { ...finding, picture });
      this.publish();
    }
  }

  private review(isFinal: boolean): void {
    // Images announce themselves, but arrays and objects have to be looked for.
    if (isFinal || isWholeSecond(this)) for (const { phone } of this.handsets) HEAP.of(phone).check();
    for (const check of this.checks) check.review(isFinal);
  }

  private sample(): void {
    for (const history of this.histories.values()) history.sample();
    this.review(false);
    this.addMissingPictures();
  }
}
