import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const TRIES = 10;
const LONGEST_PAUSE_MS = 40;

/** Another living process has the file. */
export class InUse extends Error {}

/**
 * Keeps other processes from a file, and returns the function that lets go. Each process puts its own mark beside the
 * file and then looks for others', so two can never both get in, and the mark of one that was killed counts for nothing.
 */
export function lockFile(path: string): () => void {
  const mark = `${path}.${process.pid}.lock`;
  const unlock = () => rmSync(mark, { force: true });
  for (let tries = 1; ; tries++) {
    writeFileSync(mark, "");
    const rival = findRival(path);
    if (rival === undefined) return unlock;
    unlock();
    if (tries === TRIES) throw new InUse(`another run, process ${rival}, is using them`);
    // Two that came at the same moment must not keep meeting.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * LONGEST_PAUSE_MS);
  }
}

/** Also clears away what dead processes left beside the file. */
function findRival(path: string): number | undefined {
  for (const name of readdirSync(dirname(path))) {
    const [, file, id, kind] = /^(.*)\.(\d+)\.(lock|tmp)$/.exec(name) ?? [];
    if (file !== basename(path) || Number(id) === process.pid) continue;
    if (!isAlive(Number(id))) rmSync(join(dirname(path), name), { force: true });
    else if (kind === "lock") return Number(id);
  }
  return undefined;
}

function isAlive(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
