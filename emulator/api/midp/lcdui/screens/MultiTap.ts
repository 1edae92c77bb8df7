import { oneOf, saveAs } from "../../../../kernel/forms.ts";
import { KEYS, type Key } from "../../device/keys.ts";
import {
  ANY,
  DECIMAL,
  INITIAL_CAPS_SENTENCE,
  INITIAL_CAPS_WORD,
  keepAllowed,
  NUMERIC,
  PASSWORD,
  PHONENUMBER,
} from "./constraints.ts";
import type { TextModel } from "./TextModel.ts";

const MODES = ["abc", "Abc", "ABC", "123"] as const;
type Mode = (typeof MODES)[number];

/** By digit. */
const LETTERS = [" 0\n", ".,?!1@'-_:/()&+=*#%$\";<>", "abc2", "def3", "ghi4", "jkl5", "mno6", "pqrs7", "tuv8", "wxyz9"];
/** What # gives in the fields that take no letters. Elsewhere it changes the mode. */
const SIGNS: Record<number, string> = { [NUMERIC]: "-", [DECIMAL]: ".-", [PHONENUMBER]: "+*#pw" };
const INITIAL_MODES = new Map<string | null, Mode>([
  ["MIDP_UPPERCASE_LATIN", "ABC"],
  ["MIDP_LOWERCASE_LATIN", "abc"],
  ["IS_LATIN_DIGITS", "123"],
]);
const PAUSE_MS = 1000;

/** Spells with the digit keys: each further tap replaces the last letter, until another key or a pause fixes it. */
export class MultiTap {
  /** Until when the character before the caret can still be replaced. */
  pendingUntil = 0;
  private lastKey: Key | undefined;
  private taps = 0;
  private chosenMode: Mode | undefined;

  constructor(private readonly model: TextModel) {}

  get mode(): Mode {
    const { model } = this;
    if (model.kind in SIGNS) return "123";
    const hasCaps = model.kind === ANY && model.has(INITIAL_CAPS_WORD | INITIAL_CAPS_SENTENCE) && !model.has(PASSWORD);
    return this.chosenMode ?? INITIAL_MODES.get(model.initialInputMode) ?? (hasCaps ? "Abc" : "abc");
  }

  settle(): void {
    this.pendingUntil = 0;
    this.lastKey = undefined;
  }

  /** Takes a digit or #. */
  tap(key: Key, now: number): void {
    const { model, mode } = this;
    if (key === "#" && !(model.kind in SIGNS)) {
      this.chosenMode = MODES[(MODES.indexOf(mode) + 1) % MODES.length];
      this.settle();
      return;
    }
    const isAgain = key === this.lastKey && now < this.pendingUntil;
    const start = model.caret - (isAgain ? 1 : 0);
    const characters = key === "#" ? SIGNS[model.kind] : mode === "123" ? key : this.lettersOf(key, start);
    const taps = isAgain ? this.taps + 1 : 0;
    if (!model.edit(start, model.caret, characters[taps % characters.length])) {
      this.settle();
      return;
    }
    this.taps = taps;
    this.lastKey = key;
    this.pendingUntil = characters.length > 1 ? now + PAUSE_MS : 0;
  }

  /** A long press turns the letter into the key's digit. */
  hold(key: Key): void {
    const { model } = this;
    if (key !== this.lastKey || key === "#") return;
    model.edit(model.caret - 1, model.caret, key);
    this.settle();
  }

  private lettersOf(digit: Key, position: number): string {
    const { model, mode } = this;
    const letters = keepAllowed(LETTERS[Number(digit)], model.kind);
    const opening = model.has(INITIAL_CAPS_WORD) ? /(^|\s)$/ : /(^|[.?!] +|\n)$/;
    const isCapital = mode === "ABC" || (mode === "Abc" && opening.test(model.draft.slice(0, position)));
    return isCapital ? letters.toUpperCase() : letters;
  }
}

saveAs("MultiTap", MultiTap, {
  version: 1,
  fields: {
    model: "TextModel",
    pendingUntil: "count",
    lastKey: `${oneOf(KEYS)}?`,
    taps: "count",
    chosenMode: `${oneOf(MODES)}?`,
  },
});
