import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ShelfState, Shown } from "./ShelfState.ts";

/** Undefined until it has been read. */
export function useShown(shelf: ShelfState, id: string): Shown | undefined {
  const shown = useSignal<Shown | undefined>(undefined);
  useLayoutEffect(() => {
    // Its name is in the index, so a game that cannot be read is still listed.
    shelf.read(id).then(
      (read) => (shown.value = read),
      () => {},
    );
  }, [id, shelf.revision.value]);
  return shown.value;
}

/** Each name has a colour of its own, so that games without a cover can be told apart at a glance. */
const hueOf = (name: string) => [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);

/** A game's cover, or else its icon, or else its initial. */
export function Picture({ name, shown }: { name: string; shown: Shown | undefined }) {
  const icon = shown?.entry.icon;
  return (
    <span class="picture" style={{ "--hue": hueOf(name) }} aria-hidden="true">
      {shown?.cover ? (
        <img class="cover" src={shown.cover.picture} alt="" />
      ) : icon ? (
        <img src={`data:image/png;base64,${icon}`} alt="" />
      ) : (
        shown && [...name][0]
      )}
    </span>
  );
}
