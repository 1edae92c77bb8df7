import { keepFocus } from "../shell/IconButton.tsx";
import type { Library } from "./Library.ts";
import { showShelf } from "./loadShelf.ts";

export function LibraryButton({ library, look }: { library: Library; look: string }) {
  return (
    <button type="button" class={look} onMouseDown={keepFocus} onClick={() => showShelf(library)}>
      Library…
    </button>
  );
}
