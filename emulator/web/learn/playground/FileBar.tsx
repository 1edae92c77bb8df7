import { useRef } from "preact/hooks";
import { openPathOf } from "../editor/Editor.tsx";
import { EXTENSIONS } from "../editor/Files.ts";
import { FileTabs } from "./FileTabs.tsx";
import { PickButton } from "./PickButton.tsx";
import type { Playground } from "./Playground.ts";

/** A tab for each file, and a menu that adds, renames and removes them. */
export function FileBar({ playground }: { playground: Playground }) {
  const { draft, chosen } = playground;
  const menu = useRef<HTMLDetailsElement>(null);
  const path = openPathOf(draft.files, chosen.value);
  const close = () => menu.current?.removeAttribute("open");

  const create = () => {
    const name = prompt(`Name the new file, as in Ship${EXTENSIONS[draft.language]}`)?.trim();
    if (name) void playground.create(name);
  };
  const rename = () => {
    const name = prompt(`Rename ${path} to`, path)?.trim();
    if (name && name !== path) void playground.rename(path, name);
  };
  const remove = () => confirm(`Remove ${path}? This version of your code will be kept.`) && playground.remove(path);
  const onKeyDown = (event: KeyboardEvent) => {
    // Escape would otherwise be the red key.
    if (menu.current?.open) event.stopPropagation();
    if (event.key === "Escape") close();
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent) => {
    if (relatedTarget instanceof Node && !menu.current?.contains(relatedTarget)) close();
  };

  return (
    <div class="file-bar">
      <FileTabs files={draft.files} chosen={chosen} />
      <details ref={menu} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
        <summary>Files</summary>
        {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it hears its buttons' clicks */}
        <div onClick={close}>
          <button type="button" onClick={create}>
            New file…
          </button>
          <PickButton class="" title="Add sources, pictures or sounds" onPick={(picked) => playground.add(picked)}>
            Add files…
          </PickButton>
          <button type="button" onClick={rename}>
            Rename {path}…
          </button>
          <button type="button" onClick={remove}>
            Remove {path}
          </button>
        </div>
      </details>
    </div>
  );
}
