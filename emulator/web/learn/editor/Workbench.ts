import { signal } from "@preact/signals";
import type { Profile } from "../../../handset/profile/Profile.ts";
import { explainError } from "../../../learn/explainError.ts";
import type { Point } from "../../../learn/Lesson.ts";
import { takeFocusFromControls } from "../../input/keyboard.ts";
import { PROFILES } from "../../profiles.ts";
import type { Build } from "../build/Build.ts";
import { javaCompiler } from "../build/javaCompiler.ts";
import { Debugging } from "../debugger/Debugging.ts";
import type { Inspector } from "../Inspector.ts";
import type { Program } from "../protocol.ts";
import { askWorker } from "../sandbox/askWorker.ts";
import type { Fault } from "./Fault.ts";
import { areSame, type Files, languageOf } from "./Files.ts";
import { placeOfError } from "./placeOfError.ts";

const MOST_FAULTS = 3;
const MOST_COMPILER_FAULTS = 20;

/** What is known of one version of the code. */
interface Findings extends Build {
  files: Files;
}

interface Options {
  /** The suite's name, under which its records are kept. */
  name: string;
  /** Files that go with the code, and are not on show. */
  extras?: Files;
  /** The handset whose APIs Java may use. */
  target(): Profile | undefined;
}

/** Compiles a student's code, runs or checks it, and knows what went wrong the last time. */
export class Workbench {
  readonly debugging: Debugging;
  readonly #compiled = signal<Findings>({ files: {}, faults: [] });
  /** Has a program if that went to the phone, which may find more faults. */
  readonly #tried = signal<Findings>({ files: {}, faults: [] });
  /** A start that another has overtaken, or that `close` has, must leave the phone alone. */
  #starts = 0;
  #reviews = 0;
  #built: { files: Files; target?: Profile } | undefined;

  constructor(
    private readonly inspector: Inspector,
    private readonly codeOnShow: () => Files,
    private readonly options: Options,
  ) {
    this.debugging = new Debugging(inspector, codeOnShow);
  }

  /** The handset that the code is compiled for, if it is for one. */
  get target(): Profile | undefined {
    return languageOf(this.codeOnShow()) === "java" ? this.options.target() : undefined;
  }

  /** Whether the code compiled, and so went to the phone. */
  async start(): Promise<boolean> {
    const files = this.codeOnShow();
    const { target } = this;
    const start = ++this.#starts;
    const program = await this.compile();
    if (start !== this.#starts) return false;
    if (target !== this.target) return this.start();
    this.inspector.stop();
    if (!program) return false;
    void this.inspector.run(program, {
      editor: {
        isAhead: () => !areSame(this.codeOnShow(), files) || target !== this.target,
        start: () => this.start(),
      },
      breakpoints: "jar" in program ? () => this.debugging.breakpoints() : undefined,
    });
    this.#tried.value = { files, program, faults: [] };
    return true;
  }

  /** Starts the code, and hands the keyboard to the phone. */
  async run(): Promise<void> {
    if (!(await this.start())) return;
    takeFocusFromControls();
    // On a narrow page, the phone would push the debugger out of sight.
    if (!this.debugging.isInUse) document.querySelector(".learn-phone")?.scrollIntoView({ block: "nearest" });
  }

  /** The phone is another pane's now, even if the compiler is still on its way. */
  close(): void {
    this.#starts++;
  }

  /** Gives no points for code that does not compile, or that hangs. */
  async check(lesson: string): Promise<readonly Point[] | undefined> {
    const files = this.codeOnShow();
    const program = await this.compile();
    if (!program) return undefined;
    try {
      const points = await askWorker(program, (sandbox) => sandbox.check(lesson, PROFILES));
      const places = points.map(({ stack = "" }) => placeOfError(stack, files)).filter(({ line }) => line);
      const message = "is where the check stopped. The reason is under Task.";
      this.#tried.value = { files, faults: places.map((place) => ({ ...place, message })) };
      return points;
    } catch (error) {
      this.#tried.value = { files, faults: [{ message: (error as Error).message }] };
      return undefined;
    }
  }

  /** Gives nothing if there are faults, which are then shown. */
  async compile(): Promise<Program | undefined> {
    const files = this.codeOnShow();
    this.#reviews++;
    this.#built = { files, target: this.target };
    this.#compiled.value = { files, faults: [] };
    // The faults of a run that goes on are still true.
    if (!this.#tried.peek().program) this.#tried.value = { files, faults: [] };
    const { program, faults } = await this.#build({ ...files, ...this.options.extras }).catch(failedBuild);
    this.#compiled.value = { files, faults };
    return program;
  }

  /** Looks for errors in Java that is being typed. */
  async review(): Promise<void> {
    const files = this.codeOnShow();
    // A full build of this same code has found all that this could, and maybe more.
    const isBuilt = this.#built && areSame(this.#built.files, files) && this.#built.target === this.target;
    if (isBuilt || languageOf(files) !== "java") return;
    this.#built = undefined;
    const review = ++this.#reviews;
    const faults = await javaCompiler()
      .review(files, this.target)
      .catch((error) => failedBuild(error).faults);
    if (review !== this.#reviews || !areSame(files, this.codeOnShow())) return;
    this.#compiled.value = { files, faults: faults.map((fault) => ({ ...fault, review })) };
  }

  /** Faults stay on show while the student types, but not when the code is replaced. */
  followEdit(before: Files, after: Files): void {
    this.#built = undefined;
    for (const findings of [this.#compiled, this.#tried])
      if (areSame(findings.value.files, before)) findings.value = { ...findings.value, files: after };
  }

  faultsIn(files: Files): readonly Fault[] {
    const { program, errors, failure } = this.inspector;
    const [compiled, tried] = [this.#compiled.value, this.#tried.value];
    if (compiled.faults.length > 0 && areSame(compiled.files, files))
      return compiled.faults.slice(0, MOST_COMPILER_FAULTS);
    if (!areSame(tried.files, files)) return [];
    if (!tried.program || tried.program !== program.value) return tried.faults;
    const thrown = errors.value.map(({ message, stack }) => ({
      message: explainError(message),
      ...placeOfError(stack, files),
    }));
    const faults = [...thrown, ...(failure.value ? [{ message: failure.value }] : [])];
    return [...new Map(faults.map((fault) => [JSON.stringify(fault), fault])).values()].slice(0, MOST_FAULTS);
  }

  async #build(files: Files): Promise<Build> {
    const { name } = this.options;
    if (languageOf(files) === "java") return javaCompiler().build(files, name, this.target);
    return (await import("../build/buildTypeScript.ts")).buildTypeScript(files, name);
  }
}

const failedBuild = ({ message }: Error): Build => ({ faults: [{ message }] });
