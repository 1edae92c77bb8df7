import { signal } from "@preact/signals";
import type { FocusedField } from "../../handset/session/Input.ts";

/** The text field that has the focus on the phone, and the computer's ways of typing into it. */
export class Typing {
  readonly field = signal<FocusedField | undefined>(undefined);
  /** What became of the last text or the last copy, if that is worth telling. */
  readonly message = signal("");

  constructor(private readonly send: (text: string) => void) {}

  get isOn(): boolean {
    return this.field.value?.isEditable ?? false;
  }

  follow(field: FocusedField | undefined): void {
    this.field.value = field;
    if (!field) this.message.value = "";
  }

  type(text: string): void {
    this.message.value = "";
    if (text) this.send(text);
  }

  async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.field.value?.text ?? "");
      this.message.value = "Copied.";
    } catch {
      this.message.value = "The browser refused. Copy with Ctrl+C or ⌘C instead.";
    }
  }
}

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "altKey" | "metaKey" | "shiftKey">;

/** What a key types, in the keyboard's own language. `undefined` for a shortcut, or a key such as an arrow. */
export function textOfKey({ key, ctrlKey, altKey, metaKey, shiftKey }: KeyPress): string | undefined {
  // AltGr arrives as Ctrl with Alt, and a Mac's Option as Alt. Neither gives a plain letter or digit.
  if (metaKey || (altKey ? /^[a-z\d]$/i.test(key) : ctrlKey)) return undefined;
  if (key === "Enter") return shiftKey ? "\n" : undefined;
  return [...key].length === 1 ? key : { Backspace: "\b", Delete: "\x7f", Dead: "" }[key];
}
