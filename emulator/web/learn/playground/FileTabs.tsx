import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openPathOf } from "../editor/Editor.tsx";
import { type Files, pathsOf } from "../editor/Files.ts";

export function FileTabs({ files, chosen }: { files: Files; chosen: Signal<string | undefined> }) {
  const open = openPathOf(files, chosen.value);
  const row = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const tab = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    // Unlike `scrollIntoView`, this leaves the page where it is.
    if (tab) row.current?.scrollTo({ left: tab.offsetLeft - (row.current.clientWidth - tab.offsetWidth) / 2 });
  }, [open]);
  return (
    <nav class="learn-tabs file-tabs" aria-label="Files" ref={row}>
      {pathsOf(files).map((path) => (
        <button type="button" key={path} aria-pressed={path === open} onClick={() => (chosen.value = path)}>
          {path}
        </button>
      ))}
    </nav>
  );
}
