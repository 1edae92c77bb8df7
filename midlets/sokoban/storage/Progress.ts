import { SavedRecord } from "./SavedRecord.ts";

const MAX_COUNT = 0xffff;

export interface Score {
  readonly moves: number;
  readonly pushes: number;
}

const encode = (scores: readonly Score[]) =>
  scores.flatMap(({ moves, pushes }) => [moves >> 8, moves, pushes >> 8, pushes]);

function decode(bytes: Uint8Array): Score[] | null {
  if (bytes.length % 4 !== 0) return null;
  const short = (at: number) => (bytes[at] << 8) | bytes[at + 1];
  return Array.from({ length: bytes.length >> 2 }, (_, n) => ({ moves: short(4 * n), pushes: short(4 * n + 2) }));
}

/** The best result at each level of the adventure. If storage fails, it lasts until the game ends. */
export class Progress {
  private readonly record = new SavedRecord("progress");
  private readonly scores = this.record.read(decode) ?? [];

  /** Whether a result is only in memory, since its write was refused. */
  hasUnsavedResults = false;

  best(level: number): Score | null {
    return this.scores[level]?.moves > 0 ? this.scores[level] : null;
  }

  /** Fewer pushes are better, then fewer moves. Returns whether this is the new best. */
  offer(level: number, score: Score): boolean {
    const isBest = this.note(level, score);
    if (isBest || this.hasUnsavedResults) this.hasUnsavedResults = !this.record.write(encode(this.scores));
    return isBest;
  }

  private note(level: number, { moves, pushes }: Score): boolean {
    const best = this.best(level);
    if (best && (pushes - best.pushes || moves - best.moves) >= 0) return false;
    while (this.scores.length < level) this.scores.push({ moves: 0, pushes: 0 });
    this.scores[level] = { moves: Math.min(moves, MAX_COUNT), pushes: Math.min(pushes, MAX_COUNT) };
    return true;
  }
}
