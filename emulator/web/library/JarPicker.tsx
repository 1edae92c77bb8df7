import { useRef } from "preact/hooks";
import { keepFocus } from "../shell/IconButton.tsx";

interface Props {
  look: string;
  onOpen(): void;
  onFiles(files: File[]): void;
}

/** A button that picks JARs and JADs. */
export function JarPicker({ look, onOpen, onFiles }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  const pick = () => {
    onOpen();
    picker.current?.click();
  };
  return (
    <>
      <input
        type="file"
        accept=".jar,.jad"
        multiple
        hidden
        ref={picker}
        onChange={(event) => take(event.currentTarget)}
      />
      <button type="button" class={look} onMouseDown={keepFocus} onClick={pick}>
        Add JARs…
      </button>
    </>
  );
}
