import type { Handset } from "../handset/Handset.ts";
import type { Input, TimedInput } from "../handset/Input.ts";
import type { Profile } from "../handset/Profile.ts";
import type { Suite } from "../midp/Suite.ts";
import type { Bench, Check, Verdict } from "./Bench.ts";
import { IgnoredKeys } from "./checks/IgnoredKeys.ts";
import { KeepsRunning } from "./checks/KeepsRunning.ts";
import { Limits } from "./checks/Limits.ts";
import { OffScreen } from "./checks/OffScreen.ts";
import { Unpainted } from "./checks/Unpainted.ts";
import { FINDING_KINDS, type Finding, type FindingCode } from "./Finding.ts";
import { Run, type RunOptions, SAMPLE_MS } from "./Run.ts";

/** More findings of one code on one phone would only bury the rest. */
const MAX_FINDINGS_OF_A_KIND = 12;

export interface LabOptions extends RunOptions {
  /** A host's watchdog: runs a step, and returns false if it had to stop it. */
  readonly guard?: (step: () => void) => boolean;
}

/** Runs one MIDlet on several phones in lockstep, and finds what breaks on which. */
export class Lab implements Bench {
  time = 0;
  findings: readonly Finding[] = [];
  readonly runs: readonly Run[];
  readonly inputs: TimedInput[] = [];
  private readonly checks: readonly Check[];
  private readonly views = new Map<Run, string[]>();
  private readonly findingsByTopic = new Map<string, Finding>();
  private nextId = 1;
  private isHung = false;

  constructor(
    private readonly suite: Suite,
    profiles: readonly Profile[],
    private readonly options: LabOptions = {},
  ) {
    this.runs = profiles.map((profile) => new Run(profile, options));
    this.checks = [Limits, Unpainted, OffScreen, IgnoredKeys, KeepsRunning].map((Kind) => new Kind(this));
    for (const run of this.runs) {
      this.views.set(run, []);
      run.handset.trace.listen((event) => {
        for (const check of this.checks) check.read?.(run, event);
      }, "drawing");
    }
    // Each on its own, so that every phone has a screen to show even if one hangs.
    for (const run of this.runs) this.step([run], () => run.launch(suite));
    this.sample();
  }

  get handsets(): readonly Handset[] {
    return this.runs.map((run) => run.handset);
  }

  /** Gives every phone the same input, now. */
  send(input: Input): void {
    this.inputs.push({ time: this.time, input });
    this.step(this.runs, (run) => run.handset.send(input));
  }

  advanceTo(time: number): void {
    while (this.time < Math.floor(time)) {
      const nextSample = (Math.floor(this.time / SAMPLE_MS) + 1) * SAMPLE_MS;
      this.time = Math.min(Math.floor(time), nextSample);
      this.step(this.runs, (run) => run.advanceTo(this.time));
      if (this.time === nextSample) this.sample();
    }
  }

  /** Settles the verdicts that were waiting to see more. */
  finish(): void {
    for (const check of this.checks) check.review(true);
  }

  viewAt(run: Run, time: number): string {
    return this.views.get(run)?.[time / SAMPLE_MS] ?? "";
  }

  replay<Result>(profile: Profile, inputs: readonly TimedInput[], study: (run: Run) => Result): Result | undefined {
    let result: Result | undefined;
    if (this.isHung) return undefined;
    this.guard(() => {
      result = study(new Run(profile, this.options, inputs).launch(this.suite));
    });
    return result;
  }

  report(run: Run, { code, topic = "", message, time, severity }: Verdict): void {
    const device = run.profile.id;
    const key = `${device} ${code} ${topic}`;
    const known = this.findingsByTopic.get(key);
    if (known?.message === message) return;
    if (known) this.findingsByTopic.set(key, { ...known, message });
    else {
      const alike = this.findings.filter((finding) => finding.device === device && finding.code === code);
      if (alike.length >= MAX_FINDINGS_OF_A_KIND) return;
      const kind = FINDING_KINDS[code];
      const picture = this.pictureAt(run, time);
      const finding = { device, code, severity: severity ?? kind.severity, message, fix: kind.fix, time, picture };
      this.findingsByTopic.set(key, { id: this.nextId++, ...finding });
    }
    this.findings = [...this.findingsByTopic.values()];
  }

  withdraw(run: Run, code: FindingCode): void {
    if (this.findingsByTopic.delete(`${run.profile.id} ${code} `)) this.findings = [...this.findingsByTopic.values()];
  }

  private pictureAt(run: Run, time: number): Finding["picture"] {
    const isPast = time < this.time - SAMPLE_MS;
    const past = isPast && this.replay(run.profile, this.inputs, (again) => again.advanceTo(time).handset.lcd());
    return past || run.handset.lcd();
  }

  private sample(): void {
    for (const run of this.runs) this.views.get(run)?.push(run.view);
    for (const check of this.checks) check.review(false);
  }

  /** Does something to each phone in turn. One that hangs is stopped, which counts as a crash. */
  private step(runs: readonly Run[], action: (run: Run) => void): void {
    let done = 0;
    const rest = () => {
      for (; done < runs.length; done++) action(runs[done]);
    };
    while (!this.guard(rest)) {
      this.isHung = true;
      runs[done++].handset.abandon("The MIDlet hung: it neither returned nor reached a yield*");
    }
  }

  private guard(step: () => void): boolean {
    if (this.options.guard) return this.options.guard(step);
    step();
    return true;
  }
}
