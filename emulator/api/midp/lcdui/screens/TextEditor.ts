import { saveAs } from "../../../../kernel/forms.ts";
import { Service } from "../../../../kernel/Service.ts";
import type { Key } from "../../device/keys.ts";
import { Phone, withPhone } from "../../Phone.ts";
import type { KeyPhase } from "../system/View.ts";
import { keepAllowed, PASSWORD, UNEDITABLE } from "./constraints.ts";
import { MultiTap } from "./MultiTap.ts";
import type { TextModel } from "./TextModel.ts";

const BACKSPACE = "\b";
const DELETE = "\x7f";

/** How many characters each edit of a `PASSWORD` field has added, until whoever records the run takes them. */
export const PASSWORD_EDITS = new Service((): number[] => [], { id: "password edits", type: "List<int>" });

interface Owner {
  /** The field looks different. */
  changed(): void;
  /** The player has changed the text. */
  edited?(): void;
}

/** What the keypad and a computer's keyboard do to a text. */
export class TextEditor {
  readonly multiTap: MultiTap;
  /** Why the last text did not go in whole, in few enough words for the smallest screen. */
  complaint: string | undefined;
  private readonly phone = Phone.current();

  constructor(
    readonly model: TextModel,
    private readonly owner: Owner,
  ) {
    this.multiTap = new MultiTap(model);
  }

  get isEditable(): boolean {
    return !this.model.has(UNEDITABLE);
  }

  /** Whether multi-tap may still replace the character before the caret. */
  get isPending(): boolean {
    return this.phone.clock.now < this.multiTap.pendingUntil;
  }

  /** The model, for a change that does not come from multi-tap. */
  change(): TextModel {
    this.multiTap.settle();
    this.complaint = undefined;
    this.owner.changed();
    return this.model;
  }

  /** Returns whether the key is one that edits. Up and down are left to the view, which knows the lines. */
  key(phase: KeyPhase, key: Key): boolean {
    if (!this.isEditable || !/^([\d*#]|clear|left|right)$/.test(key)) return false;
    if (phase === "keyReleased") return true;
    const { model, multiTap } = this;
    const before = model.text;
    if (key === "left" || key === "right") {
      // Right after a tap, the right key only fixes the letter, so that the same key can give the next.
      const caret = key === "right" && this.isPending ? model.caret : this.neighbour(key === "left" ? -1 : 1);
      this.change().caret = caret;
    } else if (key === "*" || key === "clear") this.change().edit(this.neighbour(-1), model.caret, "");
    else if (phase === "keyPressed") this.spell(() => multiTap.tap(key, this.phone.clock.now));
    else multiTap.hold(key);
    this.complaint = undefined;
    this.announce(before);
    return true;
  }

  /** Takes text from a keyboard or a clipboard. Text that does not fit is refused whole, since half is of no use. */
  type(text: string): void {
    if (!this.isEditable) return;
    const model = this.change();
    const before = model.text;
    const clean = text.replaceAll("\ufeff", "").replace(/\r\n?/g, "\n").replaceAll("\t", " ");
    this.spell(() => {
      for (const part of clean.split(/([\b\x7f])/)) {
        if (part === BACKSPACE) model.edit(this.neighbour(-1), model.caret, "");
        else if (part === DELETE) model.edit(model.caret, this.neighbour(1), "");
        else if (!this.insert(part)) break;
      }
    });
    this.announce(before);
  }

  private spell(edit: () => void): void {
    const { model } = this;
    const { length } = model.draft;
    edit();
    if (model.has(PASSWORD)) PASSWORD_EDITS.of(this.phone).push(model.draft.length - length);
  }

  private insert(text: string): boolean {
    const { model } = this;
    const allowed = keepAllowed(text, model.kind);
    const room = model.maxSize - model.draft.length;
    if (allowed.length > room) {
      return this.complain(
        "Too long",
        `Nothing was added: the field has room for ${room} more, not ${allowed.length}.`,
      );
    }
    if (!model.edit(model.caret, model.caret, allowed)) {
      return this.complain("Not valid", "Nothing was added: that would not be a number that this field takes.");
    }
    if (allowed.length < text.trim().length)
      this.complain("Not allowed", "What this field does not take was left out.");
    return true;
  }

  private complain(briefly: string, message: string): false {
    this.complaint = briefly;
    this.phone.trace.record({ type: "text-refused", message });
    return false;
  }

  private announce(before: string): void {
    this.owner.changed();
    if (this.model.text !== before) this.owner.edited?.();
  }

  /** The caret's next place to either side, which is never inside a surrogate pair. */
  private neighbour(step: 1 | -1): number {
    const { draft, caret } = this.model;
    const isPair = (draft.codePointAt(step < 0 ? caret - 2 : caret) ?? 0) > 0xffff;
    return Math.max(0, Math.min(draft.length, caret + (isPair ? 2 * step : step)));
  }
}

saveAs("TextEditor", TextEditor, {
  version: 1,
  fields: { model: "TextModel", owner: "TextView", multiTap: "MultiTap", complaint: "string?" },
  derived: withPhone,
});
