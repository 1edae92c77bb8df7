import type { RecordStorage } from "../../api/midp/rms/RecordStorage.ts";

/**
 * Storage in which an older text can stand in for a suite's own. A game that goes on from its place has the records of
 * that place, and the exit save that came after them stays stored until the game writes again.
 */
export class StandIn implements RecordStorage {
  readonly #texts = new Map<string, string>();

  constructor(
    private readonly real: Required<Pick<RecordStorage, "read" | "write" | "append">>,
    private readonly onWritten: () => void,
  ) {}

  standIn(suiteKey: string, text: string): void {
    this.#texts.set(suiteKey, text);
  }

  read(suiteKey: string): string | undefined {
    return this.#texts.get(suiteKey) ?? this.real.read(suiteKey);
  }

  write(suiteKey: string, text: string): void {
    this.real.write(suiteKey, text);
    this.#texts.delete(suiteKey);
    this.onWritten();
  }

  append(suiteKey: string, line: string): void {
    this.real.append(suiteKey, line);
    this.onWritten();
  }
}
