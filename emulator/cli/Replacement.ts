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
  private isOpen = true;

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
    this.close();
    if (temporary) renameSync(temporary, this.path);
  }

  /** Leaves the old file as it was. */
  giveUp(): void {
    this.close();
    if (this.temporary) rmSync(this.temporary, { force: true });
  }

  private close(): void {
    if (this.isOpen) closeSync(this.descriptor);
    this.isOpen = false;
  }

  private orGiveUp(operation: () => void): void {
    try {
      operation();
    } catch (error) {
      this.giveUp();
      throw error;
    }
  }
}

/** Files that belong together: none is replaced until all have been written. */
export function replaceFiles(...files: readonly (readonly [path: string, content: string | Uint8Array])[]): void {
  const replacements: Replacement[] = [];
  try {
    for (const [path] of files) replacements.push(new Replacement(path));
    for (const [index, [, content]] of files.entries()) replacements[index].write(content);
    for (const replacement of replacements) replacement.finish();
  } catch (error) {
    for (const replacement of replacements) replacement.giveUp();
    throw error;
  }
}

export const replaceFile = (path: string, content: string | Uint8Array): void => replaceFiles([path, content]);
