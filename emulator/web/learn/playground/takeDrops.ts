import { NOT_A_FOLDER_OF_OURS, type Picked } from "./readFiles.ts";

const MOST_FILES = 2000;

/** Handlers with which an element takes the files and folders that are dropped on it. A JAR is left to the library. */
export function takeDrops(open: (picked: Promise<Picked[]>) => void) {
  return {
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.remove("dropping");
    },
    // Before the editor, which would paste a file's text.
    onDropCapture(event: DragEvent) {
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
      const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
      if (dropped.length === 0 || dropped.some(({ file }) => /\.jar$/i.test(file?.name ?? ""))) return;
      event.preventDefault();
      open(gather(dropped));
    },
  };
}

async function gather(dropped: readonly { entry: FileSystemEntry | null; file: File | null }[]): Promise<Picked[]> {
  const picked = dropped.flatMap(({ entry, file }): Picked[] => (file && !entry ? [[file.name, file]] : []));
  const entries = dropped.flatMap(({ entry }) => entry ?? []);
  for (const entry of entries) {
    if (entries.length > MOST_FILES) throw new Error(`There are more than ${MOST_FILES} files.`);
    if (entry.isFile) {
      const file = await new Promise<File>((give, fail) => (entry as FileSystemFileEntry).file(give, fail));
      picked.push([entry.fullPath.slice(1), file]);
    } else if (!NOT_A_FOLDER_OF_OURS.test(entry.name))
      entries.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
  }
  return picked;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
    if (some.length === 0 || all.push(...some) > MOST_FILES) return all;
  }
}
