import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  /** Only types that every system knows. Given an extension such as `.state`, iOS greys those very files out. */
  accept?: string;
  disabled?: boolean;
  isQuiet?: boolean;
  children: ComponentChildren;
  onFile(file: File): unknown;
}

/** Picks one file. */
export function FileButton({ accept, disabled, isQuiet, children, onFile }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Or picking the same file again would be no change.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <input type="file" accept={accept} hidden ref={picker} onChange={(event) => take(event.currentTarget)} />
      <button
        type="button"
        class={isQuiet ? "button quiet" : "button"}
        disabled={disabled}
        onClick={() => picker.current?.click()}
      >
        {children}
      </button>
    </>
  );
}
