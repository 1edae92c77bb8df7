import { signal } from "@preact/signals";

const MOST_SHOWN = 3;

/** The title of a warning that something is not being kept, which outlasts whatever game it came from. */
export const STORAGE_FAILED = "Storage failed";

const isLasting = ({ title }: Notice) => title === STORAGE_FAILED;

export interface Notice {
  title: string;
  detail: string;
  /** Of a Java exception. */
  stack?: string;
}

/** What went wrong, until the player dismisses it. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly #told = new Set<string>();

  /** Tells each thing once, since a fault in `paint` comes back with every frame. The first faults explain the rest. */
  add(title: string, detail: string, stack?: string): void {
    const text = `${title}\n${detail}`;
    if (this.#told.has(text)) return;
    this.#told.add(text);
    const kept = this.shown.value.filter((notice, index) => index < MOST_SHOWN - 1 || isLasting(notice));
    this.shown.value = [...kept, { title, detail, stack }];
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.value.filter((other) => other !== notice);
  }

  /** Takes back what is no longer true. It is told again if it comes back. */
  withdraw(detail: string): void {
    for (const text of this.#told) if (text.endsWith(`\n${detail}`)) this.#told.delete(text);
    this.shown.value = this.shown.value.filter((notice) => notice.detail !== detail);
  }

  /** For a fresh start, which puts right all but storage. */
  clear(): void {
    this.shown.value = this.shown.value.filter(isLasting);
    this.#told.clear();
    for (const { title, detail } of this.shown.value) this.#told.add(`${title}\n${detail}`);
  }
}
