import { IllegalArgumentException } from "../../../../jvm/lang/exceptions.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import { asInt } from "../../../cldc/arguments.ts";
import { requireApi } from "../../../cldc/levels.ts";
import { ANY, CONSTRAINT_MASK, DECIMAL, isLegal, isLegalDraft, MODIFIERS, PASSWORD } from "./constraints.ts";

/** The contents of a TextField or a TextBox, held to its size and its constraints. */
export class TextModel {
  /** What the player sees, which may be only the beginning of a number. */
  draft = "";
  caret = 0;
  maxSize = 1;
  constraints: number = ANY;
  initialInputMode: string | null = null;

  constructor(text: string | null, maxSize: number, constraints: number) {
    this.setMaxSize(maxSize);
    this.setConstraints(constraints);
    this.set(text ?? "");
  }

  get kind(): number {
    return this.constraints & CONSTRAINT_MASK;
  }

  /** What the MIDlet is given. */
  get text(): string {
    return isLegal(this.draft, this.kind) ? this.draft : "";
  }

  has(modifier: number): boolean {
    return (this.constraints & modifier) !== 0;
  }

  set(text: string, caret = text.length): void {
    if (text.length > this.maxSize) {
      throw new IllegalArgumentException(`${text.length} characters do not fit in ${this.maxSize}`);
    }
    if (!isLegal(text, this.kind)) throw new IllegalArgumentException("the text breaks the field's constraints");
    this.draft = text;
    this.caret = caret;
  }

  /** An edit by the MIDlet. The caret stays with the text around it. */
  splice(start: number, end: number, inserted: string): void {
    const { text } = this;
    const caret = Math.min(this.caret, text.length);
    const moved = caret < start ? caret : Math.max(caret, end) - end + start + inserted.length;
    this.set(text.slice(0, start) + inserted + text.slice(end), moved);
  }

  /** An edit by the player. Returns whether the field could take it. */
  edit(start: number, end: number, inserted: string): boolean {
    const draft = this.draft.slice(0, start) + inserted + this.draft.slice(end);
    if (draft.length > this.maxSize || !isLegalDraft(draft, this.kind)) return false;
    this.draft = draft;
    this.caret = start + inserted.length;
    return true;
  }

  setMaxSize(maxSize: number): void {
    const size = asInt(maxSize, "TextField.setMaxSize");
    if (size <= 0) throw new IllegalArgumentException(`the maximum size cannot be ${size}`);
    if (this.draft.length > size) this.set(this.text.slice(0, size), Math.min(this.caret, size, this.text.length));
    this.maxSize = size;
  }

  setConstraints(constraints: number): void {
    const value = asInt(constraints, "TextField.setConstraints");
    const kind = value & ~MODIFIERS;
    if (kind < ANY || kind > DECIMAL) throw new IllegalArgumentException(`${value} is not a set of constraints`);
    if (kind === DECIMAL) requireApi("MIDP 2.0", "TextField.DECIMAL");
    if (value & MODIFIERS & ~PASSWORD) requireApi("MIDP 2.0", "A TextField modifier other than PASSWORD");
    this.constraints = value;
    if (!isLegal(this.draft, kind)) this.set("");
  }
}

saveAs("TextModel", TextModel, {
  version: 1,
  fields: { draft: "string", caret: "count", maxSize: "count", constraints: "int", initialInputMode: "string|null" },
  check: ({ draft, caret, maxSize, kind }) => caret <= draft.length && draft.length <= maxSize && kind <= DECIMAL,
});
