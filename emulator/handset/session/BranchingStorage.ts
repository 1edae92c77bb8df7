import { MemoryStorage, type RecordStorage } from "../../api/midp/rms/RecordStorage.ts";
import { formatStores, settle } from "../../api/midp/rms/suiteText.ts";

const NO_STORES = formatStores([]);

/**
 * Storage for a run that can be wound back. It remembers what the run began with. From the first rewind on, writes stay
 * in memory, so that going back can never replace a newer save with an older one.
 */
export class BranchingStorage implements RecordStorage {
  readonly initial: Map<string, string | undefined>;
  readonly append: RecordStorage["append"];
  private branch: MemoryStorage | undefined;

  /** With `saves`, the run begins from those alone, and is on a branch from the start. */
  constructor(
    private readonly real: RecordStorage,
    private readonly saves?: Iterable<readonly [string, string]>,
  ) {
    this.initial = new Map(saves);
    if (saves) this.startBranch();
    if (real.append) this.append = (suiteKey, line) => (this.branch ?? real).append?.(suiteKey, line);
  }

  get isBranched(): boolean {
    return this.branch !== undefined;
  }

  read(suiteKey: string): string | undefined {
    if (!this.initial.has(suiteKey) && !this.saves) this.initial.set(suiteKey, this.real.read(suiteKey));
    return this.branch?.read(suiteKey) ?? this.initial.get(suiteKey);
  }

  write(suiteKey: string, text: string): void {
    (this.branch ?? this.real).write(suiteKey, text);
  }

  locate(suiteKey: string): string {
    return this.real.locate?.(suiteKey) ?? "storage";
  }

  startBranch(): void {
    this.branch = new MemoryStorage();
  }

  /**
   * For a phone that has gone to another moment, and holds these texts. If they are what is saved, or nothing is, it
   * writes through as before. Otherwise it is on a branch, and the real saves stay as they are.
   */
  follow(texts: readonly (readonly [string, string])[]): void {
    // What the phone had not yet read at that moment, it will find as the run first did.
    const unread = [...this.initial].filter(([suiteKey]) => !texts.some(([held]) => held === suiteKey));
    const all = [...texts, ...unread.map(([suiteKey, text]) => [suiteKey, settle(text ?? NO_STORES)] as const)];
    const differing = all.filter(([suiteKey, text]) => text !== settle(this.real.read(suiteKey) ?? NO_STORES));
    this.branch = new MemoryStorage(new Map(differing));
    if (!this.saves && differing.every(([suiteKey]) => this.real.read(suiteKey) === undefined)) this.keepBranch();
  }

  /** Makes what the branch has saved real, and writes through from now on. */
  keepBranch(): void {
    for (const [suiteKey, text] of this.branch?.texts ?? []) this.real.write(suiteKey, settle(text));
    this.branch = undefined;
  }
}
