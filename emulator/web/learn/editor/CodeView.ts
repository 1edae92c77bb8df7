import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { java, javaLanguage } from "@codemirror/lang-java";
import { javascript, typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Prec, Transaction } from "@codemirror/state";
import { type BlockInfo, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { minimalSetup } from "codemirror";
import { appearance } from "./appearance.ts";
import { completeApi } from "./completeApi.ts";
import { completeJava } from "./completeJava.ts";
import { breakpointLines, debugMarks, lineToBreakAt, setBreakpoints, setStoppedLine } from "./debugMarks.ts";
import type { Fault } from "./Fault.ts";
import { isJava, isTypeScript } from "./Files.ts";
import { faultLines, presentLine, setFaults, startOfLine } from "./faultLines.ts";

const EDITING = [
  keymap.of([...closeBracketsKeymap, ...searchKeymap]),
  minimalSetup,
  highlightActiveLine(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion(),
  appearance,
  faultLines,
  debugMarks,
];
const TYPESCRIPT = [javascript({ typescript: true }), typescriptLanguage.data.of({ autocomplete: completeApi })];
const JAVA = [java(), javaLanguage.data.of({ autocomplete: completeJava }), indentUnit.of("    ")];

export interface CodeOptions {
  label: string;
  /** Without it the code cannot be edited. `breakpoints` are the lines to which the edit has moved them. */
  onChange?(text: string, breakpoints: readonly number[]): void;
  onRun(): void;
  onBreakpoint(line: number): void;
}

/** CodeMirror, set up for a MIDlet. Tab is left to the page, so the keyboard is never trapped. */
export class CodeView {
  readonly #view: EditorView;
  /** The files that are not on show, each with its cursor and its history. */
  readonly #others = new Map<string, EditorState>();
  #path: string | undefined;

  constructor(
    host: HTMLElement,
    private readonly options: CodeOptions,
  ) {
    // In a shadow root the styles are constructed sheets, which a strict content security policy allows.
    const root = host.attachShadow({ mode: "open" });
    // What is typed here is not the phone's.
    for (const type of ["keydown", "paste", "copy"]) root.addEventListener(type, (event) => event.stopPropagation());
    this.#view = new EditorView({ parent: root });
  }

  show(path: string, text: string): void {
    if (path !== this.#path) {
      if (this.#path) this.#others.set(this.#path, this.#view.state);
      this.#path = path;
      this.#view.setState(this.#others.get(path) ?? EditorState.create({ doc: text, extensions: this.#setUp(path) }));
      this.#view.dispatch({
        effects: EditorView.scrollIntoView(this.#view.state.selection.main.head, { y: "nearest" }),
      });
    }
    const { doc } = this.#view.state;
    if (text === doc.toString()) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: Transaction.remote.of(true),
    });
  }

  /** Marks the faults, and brings the first into view unless it was found during typing. */
  mark(faults: readonly Fault[]): void {
    const line = faults.find((fault) => fault.line && !fault.review)?.line;
    this.#view.dispatch({ effects: [setFaults.of(faults), ...(line ? [this.#scrollTo(line)] : [])] });
  }

  markBreakpoints(lines: readonly number[]): void {
    this.#view.dispatch({ effects: setBreakpoints.of(lines) });
  }

  markStop(line: number | undefined): void {
    this.#view.dispatch({ effects: [setStoppedLine.of(line), ...(line ? [this.#scrollTo(line)] : [])] });
  }

  presentLine(line: number): number {
    return presentLine(this.#view.state, line);
  }

  goTo(line: number, column = Infinity): void {
    const { from, to } = this.#view.state.doc.lineAt(startOfLine(this.#view.state.doc, line));
    this.#view.dispatch({ selection: { anchor: Math.min(from + column - 1, to) }, effects: this.#scrollTo(line) });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #setUp(path: string): Extension {
    const { label, onChange, onRun } = this.options;
    const run = () => {
      onRun();
      return true;
    };
    return [
      Prec.highest(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run })))),
      EDITING,
      isJava(path) ? [JAVA, this.#breakable()] : [isTypeScript(path) ? TYPESCRIPT : [], lineNumbers()],
      EditorState.readOnly.of(!onChange),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isOwn = transactions.some((transaction) => !transaction.annotation(Transaction.remote));
        if (docChanged && isOwn) onChange?.(state.doc.toString(), breakpointLines(state));
      }),
    ];
  }

  #breakable(): Extension {
    const toggle = ({ state }: EditorView, { from }: Pick<BlockInfo, "from"> = state.selection.main) => {
      this.options.onBreakpoint(lineToBreakAt(state, from));
      return true;
    };
    return [
      lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggle(view, line) } }),
      keymap.of([{ key: "F9", run: (view) => toggle(view) }]),
      EditorView.editorAttributes.of({ class: "cm-breakable" }),
    ];
  }

  #scrollTo(line: number) {
    return EditorView.scrollIntoView(startOfLine(this.#view.state.doc, line), { y: "nearest", yMargin: 60 });
  }
}
