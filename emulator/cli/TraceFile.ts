import { appendFileSync } from "node:fs";
import type { TraceEvent } from "../kernel/TraceEvent.ts";
import { attempt, writeOutput } from "./files.ts";

/** Writes a trace as JSON Lines, in batches. */
export class TraceFile {
  private lines = "";

  constructor(private readonly path: string) {
    writeOutput(path, "");
  }

  add(event: TraceEvent): void {
    this.lines += `${JSON.stringify(event, countBytes)}\n`;
  }

  flush(): void {
    attempt(`write ${this.path}`, () => appendFileSync(this.path, this.lines));
    this.lines = "";
  }
}

/** A sound's bytes would swamp the file, so it gets their number. */
function countBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? value.length : value;
}
