import type { RecordStorage } from "../midp/rms/RecordStorage.ts";

/**
 * Storage for a run that can be wound back. It remembers what the run began with. From the first rewind on, writes stay
 * in memory, so that going back can never replace a newer save with an older one.
 */
export class BranchingStorage implements RecordStorage {
  readonly initial: Map<string, string | undefined>;
  private branch: Map<string, string> | undefined;

  /** With `saves`, the run begins from those alone, and is on a branch from the start. */
  constructor(
    private readonly real: RecordStorage,
    private readonly saves?: Iterable<readonly [string, string]>,
  ) {
    this.initial = new Map(saves);
    if (saves) this.startBranch();
  }

  get isBranched(): boolean {
    return this.branch !== undefined;
  }

  read(suiteKey: string): string | undefined {
    if (!this.initial.has(suiteKey) && !this.saves) this.initial.set(suiteKey, this.real.read(suiteKey));
    return this.branch?.get(suiteKey) ?? this.initial.get(suiteKey);
  }

  write(suiteKey: string, text: string): void {
    if (this.branch) this.branch.set(suiteKey, text);
    else this.real.write(suiteKey, text);
  }

  locate(suiteKey: string): string {
    return this.real.locate?.(suiteKey) ?? "storage";
  }

  startBranch(): void {
    this.branch = new Map();
  }

  /** Makes what the branch has saved real, and writes through from now on. */
  keepBranch(): void {
    for (const [suiteKey, text] of this.branch ?? []) this.real.write(suiteKey, text);
    this.branch = undefined;
  }
}
