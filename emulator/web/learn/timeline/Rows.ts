import { append, areAlike, startsWith, Tally } from "./Tally.ts";
import type { Loop, Row } from "./TimelineView.ts";

const MAX_ROWS = 120;
const MAX_STEPS_IN_MOMENT = 8;
const MAX_LOOPS_IN_CELL = 4;
const OTHERS = "other steps";

/** Slices cost time, so what one input sets off can spill into the next millisecond. */
const SAME_MOMENT_MS = 1;

interface OpenLoop {
  readonly steps: Tally[];
  count: number;
}

interface OpenRow {
  readonly id: number;
  readonly kind: Row["kind"];
  readonly time: number;
  readonly cells: (OpenLoop[] | undefined)[];
}

/** A pass of a loop that a thread is still in the middle of. */
interface Unfinished {
  readonly lane: number;
  readonly steps: Tally[];
  readonly time: number;
}

/** The latest rows of a timeline. Each lane folds on its own, so it does not matter how threads interleave. */
export class Rows {
  private readonly rows: OpenRow[] = [];
  private nextId = 0;

  get isCut(): boolean {
    return this.nextId > this.rows.length;
  }

  addToMoment(lane: number, time: number, step: Tally): Tally {
    const last = this.rows.at(-1);
    const fits =
      last?.kind === "moment" &&
      time - last.time <= SAME_MOMENT_MS &&
      lane >= last.cells.length - 1 &&
      (last.cells[lane]?.[0].steps.length ?? 0) < MAX_STEPS_IN_MOMENT;
    const { cells } = fits ? last : this.open("moment", time);
    cells[lane] ??= [{ steps: [], count: 1 }];
    return append(cells[lane][0].steps, step);
  }

  /** Counts one pass of a loop. Returns the steps that stand for it. */
  addToStretch(lane: number, time: number, steps: Tally[]): readonly Tally[] {
    const last = this.rows.at(-1);
    const { cells } = last?.kind === "stretch" ? last : this.open("stretch", Math.max(time, last?.time ?? 0));
    cells[lane] ??= [];
    const loops = cells[lane];
    const known = loops.find((loop) => areAlike(loop.steps, steps));
    if (known) {
      known.count++;
      for (let at = 0; at < steps.length; at++) known.steps[at].measure(steps[at].least, steps[at].most);
      return known.steps;
    }
    // A full cell still has room for an exception.
    if (loops.length < MAX_LOOPS_IN_CELL * (steps.some(({ kind }) => kind === "error") ? 2 : 1)) {
      loops.push({ steps, count: 1 });
      return steps;
    }
    const others = loops.find((loop) => loop.steps[0].label === OTHERS);
    if (others) others.count++;
    else loops.push({ steps: [new Tally("thread", OTHERS)], count: 1 });
    return steps;
  }

  /** An unfinished pass is shown only if it is new, or else the rows would flicker with every frame. */
  view(laneCount: number, unfinished: readonly Unfinished[]): Row[] {
    const rows = [...this.rows];
    for (const { lane, steps, time } of unfinished) {
      const shown = rows.findLast((row) => row.kind === "stretch" && row.cells[lane])?.cells[lane];
      if (shown?.some((loop) => startsWith(loop.steps, steps))) continue;
      const last = rows.at(-1)?.kind === "stretch" ? rows.pop() : undefined;
      const cells = [...(last?.cells ?? [])];
      cells[lane] = [...(cells[lane] ?? []), { steps, count: 1 }];
      rows.push({ id: this.nextId, kind: "stretch", time: Math.max(time, rows.at(-1)?.time ?? 0), ...last, cells });
    }

    const latest: OpenLoop[][] = [];
    const lastStretch = rows.findLast((row) => row.kind === "stretch");
    return rows.map((row) => {
      const cells = Array.from({ length: laneCount }, (_, lane) => {
        const loops = row.cells[lane] ?? [];
        if (row.kind === "moment" || loops.length === 0) return loops.map((loop) => toLoop(loop, []));
        const before = row === lastStretch ? [] : (latest[lane] ?? []);
        latest[lane] = loops;
        return loops.map((loop) => toLoop(loop, before));
      });
      return { ...row, cells };
    });
  }

  private open(kind: Row["kind"], time: number): OpenRow {
    const row = { id: this.nextId++, kind, time, cells: [] };
    if (this.rows.push(row) > MAX_ROWS) this.rows.shift();
    return row;
  }
}

function toLoop({ steps, count }: OpenLoop, before: readonly OpenLoop[]): Loop {
  const isContinued = steps.length > 1 && before.length === 1 && areAlike(before[0].steps, steps);
  return { steps: steps.map((step) => step.toStep()), count, isContinued };
}
