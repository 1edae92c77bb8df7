import type { Work, WorkStore } from "../../storage/WorkStore.ts";

/** A student's version of some starting code. Whatever replaces it can be taken back, even after a reload. */
export class Draft {
  constructor(
    private readonly work: WorkStore,
    private readonly id: string,
    readonly start: string,
    private readonly onReplace?: () => void,
  ) {}

  get text(): string {
    return this.work.get(this.id).code ?? this.start;
  }

  /** Why it is not being stored, if it is not. */
  get failure(): string | undefined {
    return this.work.failure.value;
  }

  /** All the code that has been replaced, the latest first. */
  get kept(): string[] {
    const { replaced, earlier = [] } = this.work.get(this.id);
    const { text } = this;
    return (replaced === undefined ? earlier : [replaced, ...earlier]).filter((other) => other !== text);
  }

  edit(text: string): void {
    this.work.change(this.id, this.#holding(text));
  }

  replace(text: string): void {
    if (text === this.text) return;
    // The starting code is always to be had.
    const kept = [this.text, ...this.kept].filter((other) => other !== text && other !== this.start);
    this.work.change(this.id, { ...this.#holding(text), ...keeping(kept) });
    this.onReplace?.();
  }

  discard(text: string): void {
    this.work.change(this.id, keeping(this.kept.filter((other) => other !== text)));
  }

  #holding(text: string): Work {
    return { code: text === this.start ? undefined : text };
  }
}

function keeping([replaced, ...earlier]: string[]): Work {
  return { replaced, earlier: earlier.length > 0 ? earlier : undefined };
}
