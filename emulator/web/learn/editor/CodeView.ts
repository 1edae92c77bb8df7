import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { javascript, typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { minimalSetup } from "codemirror";
import { appearance } from "./appearance.ts";
import { completeApi } from "./completeApi.ts";
import type { Fault } from "./Fault.ts";
import { faultLines, presentLine, setFaults, startOfLine } from "./faultLines.ts";

const EDITING = [
  keymap.of([...closeBracketsKeymap, ...searchKeymap]),
  minimalSetup,
  lineNumbers(),
  highlightActiveLine(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion(),
  javascript({ typescript: true }),
  typescriptLanguage.data.of({ autocomplete: completeApi }),
];

export interface CodeOptions {
  label: string;
  text: string;
  /** Without it the code cannot be edited. */
  onChange?(text: string): void;
  onRun(): void;
}

/** CodeMirror, set up for a MIDlet. Tab is left to the page, so the keyboard is never trapped. */
export class CodeView {
  readonly #view: EditorView;

  constructor(host: HTMLElement, { label, text, onChange, onRun }: CodeOptions) {
    const run = () => {
      onRun();
      return true;
    };
    // In a shadow root the styles are constructed sheets, which a strict content security policy allows.
    const root = host.attachShadow({ mode: "open" });
    // What is typed here is not the phone's.
    for (const type of ["keydown", "paste", "copy"]) root.addEventListener(type, (event) => event.stopPropagation());
    this.#view = new EditorView({
      parent: root,
      doc: text,
      extensions: [
        Prec.highest(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run })))),
        EDITING,
        appearance,
        faultLines,
        EditorState.readOnly.of(!onChange),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const isOwn = transactions.some((transaction) => !transaction.annotation(Transaction.remote));
          if (docChanged && isOwn) onChange?.(state.doc.toString());
        }),
      ],
    });
  }

  setText(text: string): void {
    const { doc } = this.#view.state;
    if (text === doc.toString()) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: Transaction.remote.of(true),
    });
  }

  /** Marks the faults' lines, and brings the first into view. */
  mark(faults: readonly Fault[]): void {
    const line = faults.find((fault) => fault.line)?.line;
    this.#view.dispatch({ effects: [setFaults.of(faults), ...(line ? [this.#scrollTo(line)] : [])] });
  }

  presentLine(line: number): number {
    return presentLine(this.#view.state, line);
  }

  goTo(line: number): void {
    const { to } = this.#view.state.doc.lineAt(startOfLine(this.#view.state.doc, line));
    this.#view.dispatch({ selection: { anchor: to }, effects: this.#scrollTo(line) });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #scrollTo(line: number) {
    return EditorView.scrollIntoView(startOfLine(this.#view.state.doc, line), { y: "nearest", yMargin: 60 });
  }
}
