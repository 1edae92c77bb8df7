import type { TraceEvent } from "../kernel/TraceEvent.ts";
import { attempt, makeFolderFor } from "./files.ts";
import { Replacement } from "./Replacement.ts";

/** Writes a trace as JSON Lines, in batches. */
export class TraceFile {
  private readonly file: Replacement;
  private lines = "";

  constructor(private readonly path: string) {
    makeFolderFor(path);
    this.file = attempt(`write ${path}`, () => new Replacement(path));
  }

  add(event: TraceEvent): void {
    this.lines += `${JSON.stringify(event, countBytes)}\n`;
  }

  flush(): void {
    attempt(`write ${this.path}`, () => this.file.write(this.lines));
    this.lines = "";
  }

  finish(): void {
    this.flush();
    attempt(`write ${this.path}`, () => this.file.finish());
  }
}

/** A sound's bytes would swamp the file, so it gets their number. */
function countBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? value.length : value;
}
