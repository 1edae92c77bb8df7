import { keepFocus } from "../shell/IconButton.tsx";
import { AddButton } from "./AddButton.tsx";
import type { Library } from "./Library.ts";
import { withShelf } from "./loadShelf.ts";

export function YourGames({ library }: { library: Library }) {
  const open = () => withShelf(library, ({ openShelf }) => openShelf(library));
  return (
    <section class="your-games" aria-label="Your games">
      <h2 class="caption">Your games</h2>
      {library.installed.value.length > 0 && (
        <button type="button" class="link" onMouseDown={keepFocus} onClick={open}>
          Manage…
        </button>
      )}
      <AddButton library={library} look="link" />
    </section>
  );
}
