import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { RecordStorage } from "../api/midp/rms/RecordStorage.ts";
import { settle } from "../api/midp/rms/suiteText.ts";
import { InUse, lockFile } from "./lockFile.ts";
import { sweepMarks } from "./marks.ts";
import { replaceFile } from "./Replacement.ts";

/** Leaves room for the hash and a temporary suffix within 255 bytes, at four bytes a letter. */
const MAX_LABEL_LETTERS = 40;

/** The label is for people. The hash keeps apart the suites whose labels are alike. */
function fileName(suiteKey: string): string {
  const words = suiteKey.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["suite"];
  const label = [...words.join("-")].slice(0, MAX_LABEL_LETTERS).join("");
  const hash = createHash("sha256").update(suiteKey, "utf16le").digest("hex").slice(0, 16);
  return `${label}-${hash}.json`;
}

/** The system's own words for an error, without the name of the temporary file. */
function causeOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === "EEXIST" || code === "ENOTDIR") return "the storage folder is a file, or lies inside one";
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Keeps each suite's record stores in one file of a folder, for this process alone from the first read until `close`. */
export class FolderStorage implements RecordStorage {
  private readonly folder: string;
  /** For each file, how to let go of it, or why it could not be held, as on a disk that is read-only or full. */
  private readonly holds = new Map<string, (() => void) | Error>();
  private readonly journaled = new Set<string>();

  constructor(folder: string) {
    this.folder = resolve(folder);
  }

  locate(suiteKey: string): string {
    return join(this.folder, fileName(suiteKey));
  }

  read(suiteKey: string): string | undefined {
    try {
      this.hold(suiteKey);
      return readFileSync(this.locate(suiteKey), "utf8");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw new Error(causeOf(error), { cause: error });
    }
  }

  write(suiteKey: string, text: string): void {
    this.change(suiteKey, (path) => replaceFile(path, text));
    this.journaled.delete(suiteKey);
  }

  append(suiteKey: string, line: string): void {
    this.change(suiteKey, (path) => appendFileSync(path, line));
    this.journaled.add(suiteKey);
  }

  /** Leaves each file as plain JSON, and lets other runs have it. */
  close(): void {
    for (const suiteKey of this.journaled) {
      try {
        this.write(suiteKey, settle(this.read(suiteKey) ?? ""));
      } catch {
        // The journal still holds every change.
      }
    }
    for (const hold of this.holds.values()) if (!(hold instanceof Error)) hold();
    this.holds.clear();
  }

  private hold(suiteKey: string): void {
    if (this.holds.has(suiteKey)) return;
    const path = this.locate(suiteKey);
    try {
      mkdirSync(this.folder, { recursive: true });
      // A run that only reads replaces nothing, and so would leave a killed run's unfinished copy.
      sweepMarks(path, "tmp");
      this.holds.set(suiteKey, lockFile(path));
    } catch (error) {
      if (error instanceof InUse) throw error;
      this.holds.set(suiteKey, error as Error);
    }
  }

  private change(suiteKey: string, operation: (path: string) => void): void {
    const path = this.locate(suiteKey);
    try {
      this.hold(suiteKey);
      const hold = this.holds.get(suiteKey);
      if (hold instanceof Error) throw hold;
      operation(path);
    } catch (error) {
      throw new Error(`cannot write ${path}: ${causeOf(error)}`, { cause: error });
    }
  }
}
