import { signal } from "@preact/signals";

const SHOWN_MS = 3000;

/** A line that needs no answer, and goes by itself. */
export class News {
  readonly text = signal("");
  #timer: ReturnType<typeof setTimeout> | undefined;

  tell(text: string): void {
    this.text.value = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clear(), SHOWN_MS);
  }

  clear(): void {
    this.text.value = "";
  }
}
