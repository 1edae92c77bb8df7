import type { Suite } from "../api/midp/Suite.ts";
import type { Handset } from "../handset/Handset.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import type { Input, TimedInput } from "../handset/session/Input.ts";
import type { Playable } from "../handset/session/Session.ts";
import type { TraceDetail } from "../kernel/Trace.ts";
import type { Bench, Check, Verdict } from "./Bench.ts";
import { IgnoredKeys } from "./checks/IgnoredKeys.ts";
import { KeepsRunning } from "./checks/KeepsRunning.ts";
import { Limits } from "./checks/Limits.ts";
import { OffScreen } from "./checks/OffScreen.ts";
import { Unpainted } from "./checks/Unpainted.ts";
import { FINDING_KINDS, type Finding, type FindingCode } from "./Finding.ts";
import { isBlank, Picture } from "./pictures.ts";
import { Run, type RunOptions, SAMPLE_MS } from "./Run.ts";
import { describeBlindSpots } from "./wording.ts";

/** More findings of one code on one phone would only bury the rest. */
const MAX_FINDINGS_OF_A_KIND = 12;

/** Runs one MIDlet on several phones in lockstep, and finds what breaks on which. */
export class Lab implements Bench, Playable {
  time = 0;
  findings: readonly Finding[] = [];
  readonly runs: readonly Run[];
  readonly inputs: TimedInput[] = [];
  /** When the MIDlet ended, on each phone where no input told it to. Nothing later was checked there. */
  readonly ends = new Map<Profile, number>();
  private readonly checks: readonly Check[];
  private readonly views = new Map<Run, string[]>();
  private readonly findingsByTopic = new Map<string, Finding>();
  private nextId = 1;

  constructor(
    /** Sources with directives give each phone a suite of its own. */
    private readonly suite: Suite | ((profile: Profile) => Suite),
    profiles: readonly Profile[],
    private readonly options: RunOptions = {},
  ) {
    this.runs = profiles.map((profile) => new Run(profile, options));
    this.checks = [Limits, Unpainted, OffScreen, IgnoredKeys, KeepsRunning].map((Kind) => new Kind(this));
    for (const run of this.runs) {
      this.views.set(run, []);
      run.handset.trace.listen((event) => {
        const isOwnEnd = event.type === "state" && event.to === "destroyed" && !this.wasToldToEnd;
        if (isOwnEnd) this.ends.set(run.profile, event.time);
        for (const check of this.checks) check.read?.(run, event);
      }, "drawing");
    }
    for (const run of this.runs) this.launch(run);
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
    for (const check of this.checks) check.review(true);
  }

  hadEnded({ profile }: Run, time: number): boolean {
    return (this.ends.get(profile) ?? Infinity) <= time;
  }

  viewAt(run: Run, time: number): string {
    return this.views.get(run)?.[time / SAMPLE_MS] ?? "";
  }

  replay<Result>(
    profile: Profile,
    inputs: readonly TimedInput[],
    study: (run: Run) => Result,
    detail?: TraceDetail,
  ): Result {
    const run = new Run(profile, this.options, inputs);
    // A Graphics reports what it draws only if that was wanted when it was made.
    if (detail) run.handset.trace.listen(() => {}, detail);
    return study(this.launch(run));
  }

  report(run: Run, { code, topic = "", message, time, severity, source, uses, picture: draw }: Verdict): void {
    const device = run.profile.id;
    const key = `${device} ${code} ${topic}`;
    const known = this.findingsByTopic.get(key);
    if (known?.message === message) return;
    if (known) this.findingsByTopic.set(key, { ...known, message, source, picture: draw?.() ?? known.picture });
    else {
      const alike = this.findings.filter((finding) => finding.device === device && finding.code === code);
      if (alike.length >= MAX_FINDINGS_OF_A_KIND) return;
      const kind = FINDING_KINDS[code];
      const picture = draw?.() ?? this.pictureAt(run, time);
      const finding = { device, code, severity: severity ?? kind.severity, message, fix: kind.fix, time, picture };
      this.findingsByTopic.set(key, { id: this.nextId++, ...finding, source, uses });
    }
    this.findings = [...this.findingsByTopic.values()];
  }

  withdraw(run: Run, code: FindingCode): void {
    if (this.findingsByTopic.delete(`${run.profile.id} ${code} `)) this.findings = [...this.findingsByTopic.values()];
  }

  private launch(run: Run): Run {
    return run.launch(typeof this.suite === "function" ? this.suite(run.profile) : this.suite);
  }

  private pictureAt(run: Run, time: number): Finding["picture"] {
    const isPast = time < this.time - SAMPLE_MS;
    const past = isPast && this.replay(run.profile, this.inputs, (again) => pictureOf(again.advanceTo(time)));
    return past || pictureOf(run);
  }

  private addMissingPictures(): void {
    for (const [key, finding] of this.findingsByTopic) {
      const run = finding.picture ? undefined : this.runs.find(({ profile }) => profile.id === finding.device);
      const picture = run && pictureOf(run);
      if (!picture) continue;
      this.findingsByTopic.set(key, { ...finding, picture });
      this.findings = [...this.findingsByTopic.values()];
    }
  }

  private sample(): void {
    for (const run of this.runs) this.views.get(run)?.push(run.view);
    for (const check of this.checks) check.review(false);
    this.addMissingPictures();
  }
}

/** A screen of one colour would show nothing. */
function pictureOf({ handset }: Run): Finding["picture"] {
  return isBlank(handset) ? undefined : new Picture(handset).surface;
}
