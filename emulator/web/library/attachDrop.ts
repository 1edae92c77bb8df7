import type { Library } from "./Library.ts";
import { expectFiles, withShelf } from "./loadShelf.ts";

/** Installs the files and folders that are dropped anywhere on the page, unless an editor has taken them. */
export function attachDrop(library: Library): void {
  const isOurs = (event: DragEvent) => !event.defaultPrevented && event.dataTransfer?.types.includes("Files");
  const invite = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    invite(true);
    expectFiles(library);
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || invite(false));
  addEventListener("drop", (event) => {
    invite(false);
    if (!isOurs(event)) return;
    event.preventDefault();
    // The items can be read only during the event.
    const items = [...(event.dataTransfer?.items ?? [])].map((item) => [item.webkitGetAsEntry(), item] as const);
    const folders = items.flatMap(([entry]) => (entry?.isDirectory ? entry : []));
    const files = items.flatMap(([entry, item]) => (!entry?.isDirectory && item.getAsFile()) || []);
    withShelf(library, ({ receive }) => receive(library, files, folders));
  });
}
