import { ArrayIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import type { Class, Extended } from "./screens/mixin.ts";
import type { TextEditor } from "./screens/TextEditor.ts";
import { type CharArray, stringOf, substringOf } from "./textArguments.ts";

/** What TextField and TextBox have in common. */
export interface EditableText {
  getString(): string;
  setString(text: string | null): void;
  getChars(data: Uint16Array): number;
  setChars(data: CharArray | null, offset: number, length: number): void;
  insert(src: string, position: number): void;
  insert(data: CharArray, offset: number, length: number, position: number): void;
  delete(offset: number, length: number): void;
  size(): number;
  getMaxSize(): number;
  setMaxSize(maxSize: number): number;
  getCaretPosition(): number;
  getConstraints(): number;
  setConstraints(constraints: number): void;
  setInitialInputMode(characterSubset: string | null): void;
}

export function withEditableText<Base extends Class>(base: Base): Extended<Base, EditableText> {
  abstract class WithEditableText extends (base as Class) implements EditableText {
    abstract readonly [internal]: { readonly editor: TextEditor };

    getString(): string {
      return this[internal].editor.model.text;
    }

    setString(text: string | null): void {
      this[internal].editor.change().set(text ?? "");
    }

    getChars(data: Uint16Array): number {
      const { text } = this[internal].editor.model;
      if (notNull(data, "the character array").length < text.length) {
        throw new ArrayIndexOutOfBoundsException(`${text.length} characters do not fit in ${data.length}`);
      }
      for (let at = 0; at < text.length; at++) data[at] = text.charCodeAt(at);
      return text.length;
    }

    setChars(data: CharArray | null, offset: number, length: number): void {
      this[internal].editor.change().set(data ? stringOf(data, offset, length, "TextField.setChars") : "");
    }

    insert(source: string | CharArray, ...numbers: number[]): void {
      const member = "TextField.insert";
      const text = typeof source === "string" ? source : stringOf(source, numbers[0], numbers[1], member);
      const model = this[internal].editor.change();
      const position = Math.max(0, Math.min(asInt(numbers[numbers.length - 1], member), model.text.length));
      model.splice(position, position, text);
    }

    delete(offset: number, length: number): void {
      const model = this[internal].editor.change();
      const deleted = substringOf(model.text, offset, length, "TextField.delete");
      model.splice(offset | 0, (offset | 0) + deleted.length, "");
    }

    size(): number {
      return this[internal].editor.model.text.length;
    }

    getMaxSize(): number {
      return this[internal].editor.model.maxSize;
    }

    setMaxSize(maxSize: number): number {
      const model = this[internal].editor.change();
      model.setMaxSize(maxSize);
      return model.maxSize;
    }

    getCaretPosition(): number {
      const { caret, text } = this[internal].editor.model;
      return Math.min(caret, text.length);
    }

    getConstraints(): number {
      return this[internal].editor.model.constraints;
    }

    setConstraints(constraints: number): void {
      this[internal].editor.change().setConstraints(constraints);
    }

    setInitialInputMode(characterSubset: string | null): void {
      this[internal].editor.change().initialInputMode = characterSubset;
    }
  }
  return WithEditableText as never;
}
