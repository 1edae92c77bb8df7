import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { RecordStorage } from "../midp/rms/RecordStorage.ts";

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

/** Keeps each suite's record stores in one file of a folder, which is made at the first write. */
export class FolderStorage implements RecordStorage {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = resolve(folder);
  }

  locate(suiteKey: string): string {
    return join(this.folder, fileName(suiteKey));
  }

  read(suiteKey: string): string | undefined {
    try {
      return readFileSync(this.locate(suiteKey), "utf8");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw new Error(causeOf(error), { cause: error });
    }
  }

  write(suiteKey: string, text: string): void {
    const path = this.locate(suiteKey);
    try {
      mkdirSync(this.folder, { recursive: true });
      replaceFile(path, text);
    } catch (error) {
      throw new Error(`cannot write ${path}: ${causeOf(error)}`, { cause: error });
    }
  }
}

/** The text is on disk before it takes the file's name, so a crash leaves the old file or the new one. */
function replaceFile(path: string, text: string): void {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, text, { flush: true });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
