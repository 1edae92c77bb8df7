import type { Library } from "./Library.ts";
import { expectFiles, withShelf } from "./loadShelf.ts";

/** Installs the files that are dropped anywhere on the page, unless an editor has taken them. */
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
    const files = [...(event.dataTransfer?.files ?? [])];
    withShelf(library, ({ receive }) => receive(library, files));
  });
}
