import type { Language } from "../../../learn/Lesson.ts";
import { type Code, draftIdOf, type Work, type WorkStore } from "../../storage/WorkStore.ts";
import { areSame, type Files, mainFileOf } from "./Files.ts";

/** A student's version of some starting code. Whatever replaces it can be taken back, even after a reload. */
export class Draft {
  readonly start: Files;
  readonly #id: string;

  constructor(
    private readonly work: WorkStore,
    id: string,
    readonly language: Language,
    start: Code,
    private readonly onReplace?: () => void,
  ) {
    this.#id = draftIdOf(id, language);
    this.start = this.#filesOf(start);
  }

  get files(): Files {
    return this.#filesOf(this.work.get(this.#id).code ?? this.start);
  }

  get isFresh(): boolean {
    return areSame(this.files, this.start);
  }

  /** Why it is not being stored, if it is not. */
  get failure(): string | undefined {
    return this.work.failure.value;
  }

  /** All the code that has been replaced, the latest first. */
  get kept(): Files[] {
    const { replaced, earlier = [] } = this.work.get(this.#id);
    const all = (replaced === undefined ? earlier : [replaced, ...earlier]).map((code) => this.#filesOf(code));
    return without(all, this.files);
  }

  edit(code: Code): void {
    this.work.change(this.#id, this.#holding(this.#filesOf(code)));
  }

  replace(code: Code): void {
    const files = this.#filesOf(code);
    if (areSame(files, this.files)) return;
    // The starting code is always to be had.
    const kept = without([this.files, ...this.kept], files, this.start);
    this.work.change(this.#id, { ...this.#holding(files), ...this.#keeping(kept) });
    this.onReplace?.();
  }

  discard(code: Code): void {
    this.work.change(this.#id, this.#keeping(without(this.kept, this.#filesOf(code))));
  }

  #holding(files: Files): Work {
    return { code: areSame(files, this.start) ? undefined : this.#codeOf(files) };
  }

  #keeping(versions: readonly Files[]): Work {
    const [replaced, ...earlier] = versions.map((files) => this.#codeOf(files));
    return { replaced, earlier: earlier.length > 0 ? earlier : undefined };
  }

  #filesOf(code: Code): Files {
    return typeof code === "string" ? { [mainFileOf(this.language)]: code } : code;
  }

  #codeOf(files: Files): Code {
    return (Object.keys(files).length === 1 ? files[mainFileOf(this.language)] : undefined) ?? files;
  }
}

function without(versions: readonly Files[], ...unwanted: Files[]): Files[] {
  return versions.filter((version) => !unwanted.some((other) => areSame(version, other)));
}
