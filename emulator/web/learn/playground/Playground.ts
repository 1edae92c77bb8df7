import { signal } from "@preact/signals";
import type { Language } from "../../../learn/Lesson.ts";
import { PLAYGROUND } from "../../../learn/lessons/playground/index.ts";
import { download } from "../../shell/download.ts";
import type { Classroom } from "../Classroom.ts";
import { Draft } from "../editor/Draft.ts";
import {
  areSame,
  baseNameOf,
  EXTENSIONS,
  type Files,
  isJava,
  isResource,
  isSource,
  languageOf,
  only,
} from "../editor/Files.ts";
import { languageToOpen, rememberLanguage } from "../editor/languageChoice.ts";
import { Workbench } from "../editor/Workbench.ts";
import { checkFiles, MOST_KB } from "./checkFiles.ts";
import { unpackFragment } from "./codeLink.ts";
import { type Picked, readFiles } from "./readFiles.ts";

const ID = "playground";
/** Also the name of the download, since `candybar run` names a MIDlet after its file and a recording must match. */
export const NAME = "Playground";

/** The playground's files, and all that can be done to them. Whatever fails is told in a notice. */
export class Playground {
  readonly language;
  /** The file that was asked for. */
  readonly chosen = signal<string | undefined>(undefined);
  /** Code from outside, which waits for leave to replace the student's own. */
  readonly offer = signal<{ files: Files; origin: string } | undefined>(undefined);
  readonly bench: Workbench;

  constructor(private readonly classroom: Pick<Classroom, "inspector" | "work" | "notices">) {
    this.language = signal(languageToOpen(classroom.work, ID));
    this.bench = new Workbench(classroom.inspector, () => this.draft.files, {
      name: NAME,
      target: () => classroom.inspector.device.value,
    });
  }

  get draft(): Draft {
    return this.#draftIn(this.language.value);
  }

  switchTo(language: Language): void {
    rememberLanguage(this.classroom.work, ID, language);
    this.language.value = language;
    this.#startAfresh();
  }

  openLink(fragment: string): Promise<void> {
    return this.attempt("That link could not be opened", () => this.#propose(unpackFragment(fragment), "The link"));
  }

  /** Sources replace the MIDlet. Anything else joins it. */
  open(picked: Picked[] | Promise<Picked[]>): Promise<void> {
    return this.attempt("That could not be opened", async () => {
      const files = await readFiles(await picked, MOST_KB);
      if (Object.keys(files).some(isSource)) this.#propose(files, "What you opened");
      else this.#join(files);
    });
  }

  accept(files: Files): void {
    const language = languageOf(files);
    this.offer.value = undefined;
    this.#draftIn(language).replace(files);
    this.switchTo(language);
  }

  add(picked: Picked[]): Promise<void> {
    return this.attempt("That could not be added", async () => this.#join(await readFiles(picked, MOST_KB)));
  }

  create(name: string): Promise<void> {
    return this.attempt("The file could not be made", () => {
      const path = this.#freePath(name);
      const title = baseNameOf(path).replace(/\.\w+$/, "");
      const folder = path.split("/").slice(0, -1).join(".");
      const java = `${folder && `package ${folder};\n\n`}public class ${title} {\n}\n`;
      this.#change({ ...this.draft.files, [path]: isJava(path) ? java : "" }, path);
    });
  }

  rename(from: string, name: string): Promise<void> {
    return this.attempt("The file could not be renamed", () => {
      const { files } = this.draft;
      const to = this.#freePath(name);
      if (isResource(from) !== isResource(to)) throw new Error("Resources stay in res/, and sources stay out of it.");
      this.#change({ ...only(files, (path) => path !== from), [to]: files[from] }, to);
    });
  }

  /** The version that had it is kept. */
  remove(unwanted: string): Promise<void> {
    return this.attempt("The file could not be removed", () => {
      this.draft.replace(this.#checked(only(this.draft.files, (path) => path !== unwanted)));
    });
  }

  async downloadJar(): Promise<void> {
    const program = await this.bench.compile();
    if (program && "jar" in program) download(program.fileName, program.jar);
  }

  async attempt(failure: string, work: () => unknown): Promise<void> {
    const { notices } = this.classroom;
    notices.clear();
    try {
      await work();
    } catch (error) {
      notices.add(failure, (error as Error).message);
    }
  }

  #propose(files: Files, origin: string): void {
    checkFiles(files);
    const draft = this.#draftIn(languageOf(files));
    if (draft.isFresh || areSame(draft.files, files)) this.accept(files);
    else this.offer.value = { files, origin };
  }

  #join(added: Files): void {
    const { draft } = this;
    const paths = Object.keys(added);
    if (paths.length === 0) throw new Error("There is no source, descriptor or resource in it.");
    const files = this.#checked({ ...draft.files, ...added });
    const taken = paths.filter((path) => Object.hasOwn(draft.files, path));
    if (taken.length === 0) draft.edit(files);
    else if (confirm(`Replace your ${taken.join(", ")}? This version of your code will be kept.`)) draft.replace(files);
    else return;
    this.chosen.value = paths[0];
  }

  #freePath(name: string): string {
    const path = /\.\w+$/.test(name) || isResource(name) ? name : name + EXTENSIONS[this.language.value];
    if (Object.hasOwn(this.draft.files, path)) throw new Error(`There is already a ${path}.`);
    return path;
  }

  #change(files: Files, shown: string): void {
    this.draft.edit(this.#checked(files));
    this.chosen.value = shown;
  }

  #checked(files: Files): Files {
    checkFiles(files);
    if (languageOf(files) !== this.language.value) throw new Error("A MIDlet is in Java or in TypeScript, not both.");
    return files;
  }

  #startAfresh(): void {
    this.chosen.value = undefined;
    this.classroom.inspector.reset();
    this.bench.debugging.end();
    void this.bench.start();
  }

  #draftIn(language: Language): Draft {
    return new Draft(this.classroom.work, ID, language, PLAYGROUND[language]);
  }
}
