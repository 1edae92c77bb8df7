import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { JarEntry } from "../../storage/JarStore.ts";
import type { ShelfState } from "./ShelfState.ts";
import { type SavesChoice, savesChoicesOf } from "./sharing.ts";

const labelOf = ({ sharers }: SavesChoice) => (sharers.length > 0 ? `Shared with ${sharers.join(", ")}` : "Its own");

/** Whose in-game saves a build uses. Nothing is shown for a game that has no choice. */
export function SavesPicker({ shelf, entry }: { shelf: ShelfState; entry: JarEntry }) {
  const choices = useSignal<readonly SavesChoice[]>([]);
  useEffect(() => {
    savesChoicesOf(shelf.library, shelf.index.value ?? [], entry).then(
      (found) => (choices.value = found),
      () => {},
    );
  }, [entry.id]);
  if (choices.value.length < 2) return null;
  return (
    <label class="saves-picker">
      In-game saves, from its next start
      <select class="button" onChange={({ currentTarget }) => shelf.chooseSaves(entry, currentTarget.value)}>
        {choices.value.map((choice) => (
          <option key={choice.savesKey} value={choice.savesKey}>
            {labelOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
