import { signal } from "@preact/signals";
import { explainError } from "../../../learn/explainError.ts";
import type { Lesson, Point } from "../../../learn/Lesson.ts";
import { CompileError } from "../../../suite/typescript/CompileError.ts";
import { lineOf } from "../../../suite/typescript/lineOf.ts";
import { takeFocusFromControls } from "../../input/keyboard.ts";
import { PROFILES } from "../../profiles.ts";
import type { Inspector } from "../Inspector.ts";
import type { Program } from "../protocol.ts";
import { askWorker } from "../sandbox/askWorker.ts";
import type { Fault } from "./Fault.ts";

const MOST_FAULTS = 3;

interface Attempt {
  text: string;
  /** Set if it went to the phone, which may find more faults. */
  program?: Program;
  faults: readonly Fault[];
}

/** Compiles a student's code, runs or checks it, and knows what went wrong the last time. */
export class Workbench {
  readonly #attempt = signal<Attempt>({ text: "", faults: [] });
  /** A start that another has overtaken, or that `close` has, must leave the phone alone. */
  #starts = 0;

  constructor(
    private readonly inspector: Inspector,
    /** The `MIDlet-Name`, under which its records are kept. */
    private readonly name: string,
    private readonly codeOnShow: () => string,
    private readonly resources: Lesson["resources"] = {},
  ) {}

  /** Whether the code compiled, and so went to the phone. */
  async start(): Promise<boolean> {
    const text = this.codeOnShow();
    const start = ++this.#starts;
    const program = await this.#compile(text);
    if (start !== this.#starts) return false;
    this.inspector.stop();
    if (!program) return false;
    void this.inspector.run(program, {
      editor: { isAhead: () => this.codeOnShow() !== text, start: () => this.start() },
    });
    this.#attempt.value = { text, program, faults: [] };
    return true;
  }

  /** Starts the code, and hands the keyboard to the phone. */
  async run(): Promise<void> {
    if (!(await this.start())) return;
    takeFocusFromControls();
    document.querySelector(".learn-phone")?.scrollIntoView({ block: "nearest" });
  }

  /** The phone is another pane's now, even if the compiler is still on its way. */
  close(): void {
    this.#starts++;
  }

  /** Gives no points for code that does not compile, or that hangs. */
  async check(lesson: string): Promise<readonly Point[] | undefined> {
    const text = this.codeOnShow();
    const program = await this.#compile(text);
    if (!program) return undefined;
    try {
      const points = await askWorker(program, (sandbox) => sandbox.check(lesson, PROFILES));
      const lines = points.map(({ stack = "" }) => lineOf({ stack })).filter(Boolean);
      const faults = lines.map((line) => ({ line, message: "is where the check stopped. The reason is under Task." }));
      this.#attempt.value = { text, faults };
      return points;
    } catch (error) {
      this.#attempt.value = { text, faults: [{ message: (error as Error).message }] };
      return undefined;
    }
  }

  /** Faults stay on show while the student types, but not when the code is replaced. */
  followEdit(before: string, after: string): void {
    if (this.#attempt.value.text === before) this.#attempt.value = { ...this.#attempt.value, text: after };
  }

  faultsIn(text: string): readonly Fault[] {
    const { program, errors, failure } = this.inspector;
    const attempt = this.#attempt.value;
    if (attempt.text !== text) return [];
    if (!attempt.program || attempt.program !== program.value) return attempt.faults;
    const faults = [...errors.value.map(faultOf), ...(failure.value ? [{ message: failure.value }] : [])];
    return [...new Map(faults.map((fault) => [JSON.stringify(fault), fault])).values()].slice(0, MOST_FAULTS);
  }

  async #compile(text: string): Promise<Program | undefined> {
    this.#attempt.value = { text, faults: [] };
    try {
      const { compileSource } = await import("../../../suite/typescript/compileSource.ts");
      return { ...compileSource(text, this.name), resources: { ...this.resources } };
    } catch (error) {
      const { line, reason = (error as Error).message } = error instanceof CompileError ? error : {};
      this.#attempt.value = { text, faults: [{ line, message: explainError(reason) }] };
      return undefined;
    }
  }
}

function faultOf(error: { message: string; stack: string }): Fault {
  return { message: explainError(error.message), line: lineOf(error) };
}
