import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import "./Sheet.css";

/** What the last change came to. */
export interface SheetNews {
  status: string;
  problems: readonly string[];
}

interface Props {
  dialog: RefObject<HTMLDialogElement | null>;
  title: string;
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
export function Sheet({ dialog, title, news: { status, problems }, hint, footer, children, isBusy, onClose }: Props) {
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      class="sheet"
      ref={dialog}
      aria-label={title}
      onCancel={(event) => isBusy && event.preventDefault()}
      onClose={onClose}
    >
      <header>
        <h2>{title}</h2>
        <p role="status">{status || hint}</p>
        {problems.length > 0 && <p role="alert">{problems.join("\n")}</p>}
      </header>
      <div class="sheet-scroll">{children}</div>
      <footer>{footer}</footer>
    </dialog>
  );
}

/** Asks before something is removed. */
export function Question({ text, answer, onAnswer }: { text: string; answer: string; onAnswer(): void }) {
  return (
    <div class="question">
      <p role="alert">{text}</p>
      <button type="button" class="button urgent" onClick={onAnswer}>
        {answer}
      </button>
    </div>
  );
}
