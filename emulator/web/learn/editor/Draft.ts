import type { WorkStore } from "../../storage/WorkStore.ts";

/** A student's version of some starting code. Whatever replaces it can be taken back, even after a reload. */
export class Draft {
  constructor(
    private readonly work: WorkStore,
    private readonly id: string,
    readonly start: string,
  ) {}

  get text(): string {
    return this.work.get(this.id).code ?? this.start;
  }

  /** Why it is not being stored, if it is not. */
  get failure(): string | undefined {
    return this.work.failure.value;
  }

  get canSwapBack(): boolean {
    const { replaced } = this.work.get(this.id);
    return replaced !== undefined && replaced !== this.text;
  }

  edit(text: string): void {
    this.work.change(this.id, { code: text === this.start ? undefined : text });
  }

  replace(text: string): void {
    if (text === this.text) return;
    // The starting code is always to be had, so it does not push out the student's.
    if (this.text !== this.start) this.work.change(this.id, { replaced: this.text });
    this.edit(text);
  }

  swapBack(): void {
    const { replaced } = this.work.get(this.id);
    if (replaced !== undefined) this.replace(replaced);
  }
}
