import { signal } from "@preact/signals";
import type { Language } from "../../learn/Lesson.ts";
import { askToPersist } from "./askToPersist.ts";
import { causeOf } from "./failures.ts";
import { readVersioned } from "./readVersioned.ts";

const FORMAT = "candybar-work";
const PREFIX = `${FORMAT}:`;
/** Version 1 is the same, but that its code is always a text. */
const VERSIONS = [2, 1];

/** The text of the main file, or else every file by its path. */
export type Code = string | Readonly<Record<string, string>>;

/** What a student has done in one lesson, or in the playground. */
export interface Work {
  /** Absent until the starting code is changed. */
  code?: Code;
  /** What the last reset or opened file replaced. */
  replaced?: Code;
  /** What was replaced before that, the latest first. */
  earlier?: Code[];
  /** The index of the prediction that was chosen. */
  answer?: number;
  passed?: boolean;
  /** The one that was last chosen here. */
  language?: Language;
}

/** Java is kept apart, since TypeScript had the plain id first. */
export const draftIdOf = (id: string, language: Language) => (language === "java" ? `${id}.java` : id);

const isText = (value: unknown) => typeof value === "string";
const isFiles = (value: unknown) =>
  value instanceof Object &&
  !Array.isArray(value) &&
  Object.keys(value).length > 0 &&
  Object.values(value).every(isText);
const isCode = (value: unknown) => isText(value) || isFiles(value);

const CHECKS: Record<keyof Work, (value: unknown) => boolean> = {
  code: isCode,
  replaced: isCode,
  earlier: (value) => Array.isArray(value) && value.every(isCode),
  answer: Number.isInteger,
  passed: (value) => typeof value === "boolean",
  language: (value) => value === "java" || value === "typescript",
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
  /** Until the next refresh, since a draft with resources is slow to parse and is read many times for a keystroke. */
  readonly #stored = new Map<string, Work>();

  get(id: string): Work {
    void this.#revision.value;
    const stored = this.#stored.get(id) ?? validFieldsOf(id);
    this.#stored.set(id, stored);
    return { ...stored, ...this.#unsaved.get(id) };
  }

  /** Always takes effect. Of the stored text, it touches only what changes. */
  change(id: string, changes: Work): void {
    this.#unsaved.set(id, { ...this.#unsaved.get(id), ...changes });
    let failure: string | undefined;
    // What an earlier write could not store gets another try, whichever lesson it is from.
    for (const [each, unsaved] of this.#unsaved) {
      try {
        localStorage.setItem(PREFIX + each, JSON.stringify({ ...read(each), ...unsaved }));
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
    this.#stored.clear();
    this.#revision.value = this.#revision.peek() + 1;
  }
}

/** As the present version. Throws if it is of a newer one. */
function read(id: string): Record<string, unknown> {
  const [version, earlier] = VERSIONS;
  try {
    return readVersioned(PREFIX + id, FORMAT, version);
  } catch {
    return { ...readVersioned(PREFIX + id, FORMAT, earlier), version };
  }
}

function validFieldsOf(id: string): Work {
  try {
    const stored = read(id);
    const valid = Object.entries(CHECKS).filter(([name, check]) => check(stored[name]));
    return Object.fromEntries(valid.map(([name]) => [name, stored[name]]));
  } catch {
    // The first change reports the cause.
    return {};
  }
}
