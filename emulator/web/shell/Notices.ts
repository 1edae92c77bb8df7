import { signal } from "@preact/signals";

const MOST_SHOWN = 3;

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
    this.shown.value = [...this.shown.value.slice(0, MOST_SHOWN - 1), { title, detail, stack }];
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.value.filter((other) => other !== notice);
  }

  clear(): void {
    this.#told.clear();
    this.shown.value = [];
  }
}
