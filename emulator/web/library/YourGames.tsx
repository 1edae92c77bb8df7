import { AddButton } from "./AddButton.tsx";
import type { Library } from "./Library.ts";
import { LibraryButton } from "./LibraryButton.tsx";

export function YourGames({ library }: { library: Library }) {
  return (
    <section class="your-games" aria-label="Your games">
      <h2 class="caption">Your games</h2>
      <LibraryButton library={library} look="link" />
      <AddButton library={library} look="link" />
    </section>
  );
}
