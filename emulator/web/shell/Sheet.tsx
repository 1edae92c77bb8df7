import type { ComponentChildren, Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Sheet.css";

/** What the last change came to. */
export interface SheetNews {
  status: string;
  problems: readonly string[];
}

interface Props {
  title: string;
  /** A class, for a dialog that needs another size. */
  look?: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  news: SheetNews;
  /** Stands in for an empty status. */
  hint: string;
  footer: ComponentChildren;
  children: ComponentChildren;
  /** While work is under way, Escape does not close it. */
  isBusy?: boolean;
  onClose(): void;
}

/** A modal dialog whose middle scrolls. */
export function Sheet({ title, look = "", tools, news, hint, footer, children, isBusy, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      class={`sheet ${look}`}
      ref={dialog}
      aria-label={title}
      onCancel={(event) => isBusy && event.preventDefault()}
      onClose={onClose}
    >
      <header>
        <div>
          <h2>{title}</h2>
          {tools}
        </div>
        <p role="status">{news.status || hint}</p>
        {news.problems.length > 0 && <p role="alert">{news.problems.join("\n")}</p>}
      </header>
      <div class="sheet-scroll">{children}</div>
      <footer>{footer}</footer>
    </dialog>
  );
}

interface DoneProps {
  label?: string;
  button?: Ref<HTMLButtonElement>;
  autofocus?: boolean;
  isBusy?: boolean;
}

/** Closes the sheet that it is in. */
export function Done({ label = "Done", button, autofocus, isBusy }: DoneProps) {
  return (
    <button
      type="button"
      class="button primary"
      ref={button}
      autofocus={autofocus}
      onClick={({ currentTarget }) => isBusy || currentTarget.closest("dialog")?.close()}
    >
      {label}
    </button>
  );
}

interface QuestionProps {
  text: string;
  answer: string;
  onAnswer(): void;
  onCancel(): void;
}

/** Asks before something is removed. */
export function Question({ text, answer, onAnswer, onCancel }: QuestionProps) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="question" ref={box}>
      <p role="alert">{text}</p>
      <button type="button" class="button" onClick={onCancel}>
        Cancel
      </button>
      <button type="button" class="button urgent" onClick={onAnswer}>
        {answer}
      </button>
    </div>
  );
}
