import { useRef } from "preact/hooks";
import { keepFocus } from "../shell/IconButton.tsx";

interface Props {
  look: string;
  picksFolder?: boolean;
  onOpen?(): void;
  onFiles(files: File[]): void;
}

/** A button that picks games. It has no filter, since iOS greys out files whose extension it does not know. */
export function JarPicker({ look, picksFolder, onOpen, onFiles }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  const pick = () => {
    onOpen?.();
    picker.current?.click();
  };
  return (
    <>
      <input
        type="file"
        name={picksFolder ? "folder" : "games"}
        multiple
        hidden
        {...(picksFolder && { webkitdirectory: true })}
        ref={picker}
        onChange={(event) => take(event.currentTarget)}
      />
      <button type="button" class={look} onMouseDown={keepFocus} onClick={pick}>
        {picksFolder ? "Add a folder…" : "Add JARs…"}
      </button>
    </>
  );
}
