import { signal } from "@preact/signals";
import type { Breakpoint } from "../../../learn/debugger/Debugger.ts";
import type { StackEntry } from "../../../learn/debugger/Halt.ts";
import { type Files, findJavaFile, isJava, runningPathOf } from "../editor/Files.ts";
import type { Inspector } from "../Inspector.ts";
import type { DebugMove } from "../protocol.ts";
import type { HaltView } from "../Status.ts";

/** The page's side of the debugger: the breakpoints in some sources, and the call that is being looked at. */
export class Debugging {
  /** The lines of each file. */
  readonly #lines = signal<ReadonlyMap<string, readonly number[]>>(new Map());
  readonly #choice = signal<{ halt?: HaltView; call?: StackEntry }>({});
  /** The run in which a step was taken, which may take time to end. */
  readonly #steppedIn = signal<object | undefined>(undefined);

  constructor(
    readonly inspector: Inspector,
    private readonly sources: () => Files,
  ) {}

  get isInUse(): boolean {
    const { halt, program } = this.inspector;
    const isStepping = program.value !== undefined && this.#steppedIn.value === program.value;
    return halt.value !== undefined || isStepping || this.breakpoints().length > 0;
  }

  /** The one that was chosen at this stop, or else the one that was stopped. */
  get call(): StackEntry | undefined {
    const halt = this.inspector.halt.value;
    const choice = this.#choice.value;
    return choice.halt === halt ? choice.call : halt?.threads[0]?.stack[0];
  }

  /** Where that call is, if it is in the sources. */
  get place(): Breakpoint | undefined {
    const { file: runningPath, line } = this.call?.source ?? {};
    const file = findJavaFile(this.sources(), runningPath);
    return file && line ? { file, line } : undefined;
  }

  choose(call: StackEntry): void {
    this.#choice.value = { halt: this.inspector.halt.peek(), call };
  }

  linesIn(file: string): readonly number[] {
    return this.#lines.value.get(file) ?? [];
  }

  /** For lines that an edit has moved, of which the running code knows nothing. */
  move(file: string, lines: readonly number[]): void {
    this.#lines.value = new Map(this.#lines.peek()).set(file, lines);
  }

  toggle(file: string, line: number): void {
    const lines = this.linesIn(file);
    this.move(file, lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line]);
    this.inspector.tell?.setBreakpoints(this.breakpoints());
  }

  /** Takes every breakpoint away, and lets the MIDlet run on. */
  end(): void {
    const { tell, halt } = this.inspector;
    this.#lines.value = new Map();
    this.#steppedIn.value = undefined;
    tell?.setBreakpoints([]);
    if (halt.peek()) tell?.play();
  }

  step(move: DebugMove): void {
    this.#steppedIn.value = this.inspector.program.peek();
    this.inspector.tell?.debug(move);
  }

  /** As the phone names them. */
  breakpoints(): Breakpoint[] {
    const files = this.sources();
    return [...this.#lines.value]
      .filter(([path]) => isJava(path) && Object.hasOwn(files, path))
      .flatMap(([path, lines]) => lines.map((line) => ({ file: runningPathOf(path, files[path]), line })));
  }
}
