import { readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";

type Kind = "lock" | "tmp";

/** What this process keeps beside a file while it works on it. */
export const markOf = (path: string, kind: Kind) => `${path}.${process.pid}.${kind}`;

/** Clears away the marks that dead processes left beside a file. Returns the other living processes that have one. */
export function sweepMarks(path: string, kind: Kind): number[] {
  const living: number[] = [];
  for (const name of readdirSync(dirname(path))) {
    const [, file, id, ending] = /^(.*)\.(\d+)\.(\w+)$/.exec(name) ?? [];
    if (file !== basename(path) || ending !== kind || Number(id) === process.pid) continue;
    if (isAlive(Number(id))) living.push(Number(id));
    else rmSync(join(dirname(path), name), { force: true });
  }
  return living;
}

function isAlive(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
