import { Reader } from "./Reader.ts";
import type { Song } from "./Song.ts";

export interface Timing {
  /** The milliseconds in a unit of the time between events, and in one of a note's length. */
  stepMs: number;
  gateMs: number;
  /** The offsets between which the sequence plays. What comes before only sets it up. */
  start: number;
  stop: number;
}

/** A track's events, which each format spells in its own way. */
export abstract class Sequence {
  protected readonly reader: Reader;
  protected now = 0;
  private hasStarted = false;

  constructor(
    protected readonly song: Song,
    bytes: Uint8Array,
    private readonly timing: Timing,
  ) {
    this.reader = new Reader(bytes);
  }

  read(): void {
    const { reader, timing } = this;
    for (let isOver = false; !isOver && reader.hasMore && reader.at < timing.stop; ) {
      this.hasStarted = reader.at >= timing.start;
      const steps = this.number();
      if (this.hasStarted) this.now += steps * timing.stepMs;
      isOver = !reader.hasMore || this.event() === "end";
    }
    this.song.lastUntil(this.now);
    if (timing.stop < Infinity) this.song.stopMs = Math.max(this.song.stopMs, this.now);
  }

  /** Reads a note's length, in milliseconds. */
  protected gate(): number {
    const units = this.number();
    return this.hasStarted ? units * this.timing.gateMs : 0;
  }

  protected abstract number(): number;

  protected abstract event(): "end" | undefined;
}
