import type { Snapshot } from "./Snapshot.ts";

/** The most that a run's snapshots may take together, by our estimate. */
const KEYFRAME_BYTES = 128 * 2 ** 20;
const MAX_KEYFRAMES = 120;
/** Besides the slots, which are 8 bytes, each object has an array, and each reference another. */
const BYTES_PER_OBJECT = 120;
const BYTES_PER_SLOT = 8;

export interface Keyframe {
  readonly snapshot: Snapshot;
  /** How many inputs the phone had had. */
  readonly inputs: number;
}

/**
 * The snapshots from which a rewind replays. When there are too many, they are thinned out and the older the more, so any
 * moment stays in reach and recent ones are quick to reach.
 */
export class Keyframes {
  /** An estimate of the memory that they hold. */
  bytes = 0;
  private readonly frames: Keyframe[] = [];
  private readonly blobUses = new Map<Uint8Array, number>();

  constructor(private readonly maxBytes = KEYFRAME_BYTES) {}

  get latestTime(): number {
    return this.frames.at(-1)?.snapshot.time ?? -Infinity;
  }

  add(frame: Keyframe): void {
    this.frames.push(frame);
    this.account(frame.snapshot, 1);
    // The first stays whatever it costs, since a run that began from a saved state has no other way back to it.
    while (this.frames.length > 1 && (this.bytes > this.maxBytes || this.frames.length > MAX_KEYFRAMES)) {
      this.account(this.frames.splice(this.leastMissed(), 1)[0].snapshot, -1);
    }
  }

  /** The latest that is not after `time`. */
  before(time: number): Keyframe | undefined {
    return this.frames.findLast(({ snapshot }) => snapshot.time <= time);
  }

  dropAfter(time: number): void {
    while (this.latestTime > time) this.account((this.frames.pop() as Keyframe).snapshot, -1);
  }

  /** The one whose loss leaves the smallest gap for its age. */
  private leastMissed(): number {
    const times = this.frames.map(({ snapshot }) => snapshot.time);
    const gaps = times.slice(2).map((next, index) => (next - times[index]) / (this.latestTime - times[index + 1] + 1));
    return gaps.length === 0 ? 1 : 1 + gaps.indexOf(Math.min(...gaps));
  }

  private account(snapshot: Snapshot, sign: 1 | -1): void {
    if (snapshot.with) this.account(snapshot.with, sign);
    for (const { length } of snapshot.objects) this.bytes += sign * (BYTES_PER_OBJECT + BYTES_PER_SLOT * length);
    for (const blob of snapshot.blobs) {
      const uses = (this.blobUses.get(blob) ?? 0) + sign;
      if (uses === 0) this.blobUses.delete(blob);
      else this.blobUses.set(blob, uses);
      if (uses === (sign > 0 ? 1 : 0)) this.bytes += sign * blob.length;
    }
  }
}
