import { rmSync, writeFileSync } from "node:fs";
import { markOf, sweepMarks } from "./marks.ts";

const TRIES = 10;
const LONGEST_PAUSE_MS = 40;

/** Another living process has the file. */
export class InUse extends Error {}

/**
 * Keeps other processes from a file, and returns the function that lets go. Each process puts its own mark beside the
 * file and then looks for others', so two can never both get in, and the mark of one that was killed counts for nothing.
 */
export function lockFile(path: string): () => void {
  const mark = markOf(path, "lock");
  const unlock = () => rmSync(mark, { force: true });
  for (let tries = 1; ; tries++) {
    writeFileSync(mark, "");
    const [rival] = sweepMarks(path, "lock");
    if (rival === undefined) return unlock;
    unlock();
    if (tries === TRIES) throw new InUse(`another run, process ${rival}, is using them`);
    // Two that came at the same moment must not keep meeting.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * LONGEST_PAUSE_MS);
  }
}
