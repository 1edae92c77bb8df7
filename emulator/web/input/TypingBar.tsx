import { keepFocus } from "../shell/IconButton.tsx";
import type { Typing } from "./Typing.ts";
import "./TypingBar.css";

/** Always in the box, since a touch keyboard reports no Backspace when there is nothing to delete. */
const FILLER = "\u200b";

/** Says that the keyboard now types. Its box is for touch keyboards and input methods, which need a real field. */
export function TypingBar({ typing, hasMenuKey }: { typing: Typing; hasMenuKey: boolean }) {
  const field = typing.field.value;
  if (!field) return null;
  const passOn = ({
    currentTarget: box,
    isComposing,
  }: {
    currentTarget: HTMLTextAreaElement;
    isComposing?: boolean;
  }) => {
    if (isComposing) return;
    typing.type(box.value === "" ? "\b" : box.value.replace(FILLER, ""));
    box.value = FILLER;
  };
  return (
    <section class="typing-bar" aria-label="Text field">
      <p role="status">
        {typing.message.value ||
          (field.isEditable ? (
            <span class="with-keyboard">
              Type or paste. Soft keys: <kbd>F1</kbd> <kbd>F2</kbd>
              {hasMenuKey && (
                <>
                  {" "}
                  Menu: <kbd>F3</kbd>
                </>
              )}
            </span>
          ) : (
            "This text cannot be edited."
          ))}
      </p>
      {field.isEditable && (
        <textarea
          aria-label="Type into the phone"
          placeholder="Type here"
          rows={1}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onFocus={({ currentTarget }) => (currentTarget.value = FILLER)}
          onBlur={({ currentTarget }) => (currentTarget.value = "")}
          onInput={passOn}
          onCompositionEnd={passOn}
        />
      )}
      <button type="button" disabled={!field.text} onMouseDown={keepFocus} onClick={() => typing.copy()}>
        Copy text
      </button>
    </section>
  );
}
