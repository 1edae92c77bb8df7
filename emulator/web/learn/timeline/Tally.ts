import type { Step, StepKind } from "./TimelineView.ts";

/** What a step's figure counts. */
type Unit = "ms" | "calls" | "requests";

/** A step and the range of its figure, so that passes of a loop which differ only in their figures still fold. */
export class Tally {
  least = Infinity;
  most = -Infinity;
  /** Its Java file and line. */
  place: string | undefined;

  constructor(
    readonly kind: StepKind,
    readonly label: string,
    readonly unit: Unit = "calls",
  ) {}

  measure(least: number, most = least): this {
    this.least = Math.min(this.least, least);
    this.most = Math.max(this.most, most);
    return this;
  }

  toStep(): Step {
    return { kind: this.kind, label: this.label, detail: this.detail, place: this.place };
  }

  private get detail(): string {
    const { least, most, unit } = this;
    const range = least === most ? `${most}` : `${least}–${most}`;
    if (unit === "ms") return most > 0 ? `${range} ms` : "";
    if (most <= 1) return "";
    return unit === "calls" ? `${range} times` : `for ${range} repaints`;
  }
}

export function startsWith(steps: readonly Tally[], prefix: readonly Tally[]): boolean {
  return (
    prefix.length <= steps.length &&
    prefix.every(({ label, place }, at) => label === steps[at].label && place === steps[at].place)
  );
}

export function areAlike(one: readonly Tally[], other: readonly Tally[]): boolean {
  return one.length === other.length && startsWith(one, other);
}

/** Adds a step, or counts it once more if it was also the last. Returns whichever stands for it. */
export function append(steps: Tally[], step: Tally): Tally {
  const last = steps.at(-1);
  if (last?.label === step.label && step.unit === "calls") {
    last.least = last.most = Math.max(1, last.most) + 1;
    return last;
  }
  steps.push(step.unit === "calls" ? step.measure(1) : step);
  return step;
}
