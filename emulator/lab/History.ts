import type { Snapshot } from "../handset/state/Snapshot.ts";
import { type Run, SAMPLE_MS } from "./Run.ts";

const SNAPSHOT_MS = 1000;
/** Checks look back by a few seconds. An earlier moment is replayed from the launch. */
const MOST_SNAPSHOTS = 8;

/** What one phone has shown, and snapshots from which its recent past is quick to replay. */
export class History {
  private readonly views: string[] = [];
  private snapshots: readonly Snapshot[] = [];

  constructor(private readonly run: Run) {}

  /** Called at every multiple of `SAMPLE_MS`. */
  sample(): void {
    const { run } = this;
    this.views.push(run.view);
    const snapshot = run.handset.time > 0 && run.handset.time % SNAPSHOT_MS === 0 && run.snapshot();
    if (snapshot) this.snapshots = [...this.snapshots, snapshot].slice(-MOST_SNAPSHOTS);
  }

  viewAt(time: number): string {
    return this.views[time / SAMPLE_MS] ?? "";
  }

  snapshotBy(time: number): Snapshot | undefined {
    return this.snapshots.findLast((snapshot) => snapshot.time <= time);
  }
}
