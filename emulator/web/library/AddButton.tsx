import { useRef } from "preact/hooks";
import { keepFocus } from "../shell/IconButton.tsx";
import type { Library } from "./Library.ts";

/** Picks JARs and JADs, and installs them. */
export function AddButton({ library, look }: { library: Library; look: string }) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) library.manage(({ receive }) => receive(library, files));
  };
  const pick = () => {
    library.expectFiles();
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
