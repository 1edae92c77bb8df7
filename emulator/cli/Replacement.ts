import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { markOf, sweepMarks } from "./marks.ts";

/**
 * A file that takes its name only once it is whole and on disk, so that a kill or a full disk leaves the old one. A
 * device or a pipe cannot be replaced, and is written to as it is.
 */
export class Replacement {
  private readonly path: string;
  private readonly temporary: string | undefined;
  private readonly descriptor: number;

  constructor(path: string) {
    const old = statSync(path, { throwIfNoEntry: false });
    this.path = old?.isFile() ? realpathSync(path) : path;
    this.temporary = !old || old.isFile() ? markOf(this.path, "tmp") : undefined;
    this.descriptor = openSync(this.temporary ?? path, "w", old?.mode);
    try {
      if (this.temporary) sweepMarks(this.path, "tmp");
    } catch {
      // A folder may take files without being readable, and a killed run's leftovers harm nothing.
    }
  }

  write(content: string | Uint8Array): void {
    this.orGiveUp(() => writeFileSync(this.descriptor, content));
  }

  finish(): void {
    const { temporary } = this;
    if (temporary) this.orGiveUp(() => fsyncSync(this.descriptor));
    closeSync(this.descriptor);
    if (temporary) renameSync(temporary, this.path);
  }

  private orGiveUp(operation: () => void): void {
    try {
      operation();
    } catch (error) {
      closeSync(this.descriptor);
      if (this.temporary) rmSync(this.temporary, { force: true });
      throw error;
    }
  }
}

export function replaceFile(path: string, content: string | Uint8Array): void {
  const replacement = new Replacement(path);
  replacement.write(content);
  replacement.finish();
}
