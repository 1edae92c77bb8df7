import { signal } from "@preact/signals";
import { askToPersist } from "./askToPersist.ts";
import { causeOf } from "./failures.ts";
import { readVersioned } from "./readVersioned.ts";

const FORMAT = "candybar-work";
const PREFIX = `${FORMAT}:`;
const VERSION = 1;

/** What a student has done in one lesson, or in the playground. */
export interface Work {
  /** Absent until the starting code is changed. */
  code?: string;
  /** What the last reset or opened file replaced. */
  replaced?: string;
  /** What was replaced before that, the latest first. */
  earlier?: string[];
  /** The index of the prediction that was chosen. */
  answer?: number;
  passed?: boolean;
}

const CHECKS: Record<keyof Work, (value: unknown) => boolean> = {
  code: (value) => typeof value === "string",
  replaced: (value) => typeof value === "string",
  earlier: (value) => Array.isArray(value) && value.every((text) => typeof text === "string"),
  answer: Number.isInteger,
  passed: (value) => typeof value === "boolean",
};

/**
 * Students' work, in `localStorage`, where a write is over before the page can be reloaded.
 * Each piece has its own key, so that a tab touches only the lesson that it shows.
 */
export class WorkStore {
  /** Why the last change was not stored, if it was not. */
  readonly failure = signal<string | undefined>(undefined);
  readonly #revision = signal(0);
  readonly #unsaved = new Map<string, Work>();

  get(id: string): Work {
    void this.#revision.value;
    return { ...validFieldsOf(id), ...this.#unsaved.get(id) };
  }

  /** Always takes effect. Of the stored text, it touches only what changes. */
  change(id: string, changes: Work): void {
    this.#unsaved.set(id, { ...this.#unsaved.get(id), ...changes });
    let failure: string | undefined;
    // What an earlier write could not store gets another try, whichever lesson it is from.
    for (const [each, unsaved] of this.#unsaved) {
      try {
        const key = PREFIX + each;
        localStorage.setItem(key, JSON.stringify({ ...readVersioned(key, FORMAT, VERSION), ...unsaved }));
        askToPersist();
        this.#unsaved.delete(each);
      } catch (error) {
        failure = `Your work will last only until you leave: ${causeOf(error)}.`;
      }
    }
    this.failure.value = failure;
    this.refresh();
  }

  /** Tells readers to look again, as they must when another tab has written. */
  refresh(): void {
    this.#revision.value = this.#revision.peek() + 1;
  }
}

function validFieldsOf(id: string): Work {
  try {
    const stored = readVersioned(PREFIX + id, FORMAT, VERSION);
    const valid = Object.entries(CHECKS).filter(([name, check]) => check(stored[name]));
    return Object.fromEntries(valid.map(([name]) => [name, stored[name]]));
  } catch {
    // The first change reports the cause.
    return {};
  }
}
